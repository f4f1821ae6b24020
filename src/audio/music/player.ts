import type { WorldSound } from '../effects/player.ts';
import type { Mixer } from '../mixer.ts';
import type { MusicPiece } from '../pieces.ts';
import type { SampleStore } from '../synth/samples.ts';
import { Fader } from './fader.ts';
import { PartMixer } from './part-mixer.ts';
import { type Direction, Sequencer, type SequencerOutput } from './sequencer.ts';

const LEAD_IN_SECONDS = 0.05;
/** How long the last piece's notes and echoes ring on under the next piece. */
const FADE_SECONDS = 1.5;
/** Brings a mastered recording down to about the level of the scores. */
const FILE_GAIN = 0.3;

/** Muted music keeps its place and its beat, and makes no nodes. */
const MUTED: SequencerOutput = { startBar() {}, playNote() {} };

/** A piece or a file that is playing, waiting for its first bar, or fading out. */
interface Playback {
  source: MusicPiece | AudioBuffer;
  fader: Fader;
  score?: { sequencer: Sequencer; parts: PartMixer; sound: WorldSound };
  stop(): void;
}

/** Plays a piece or the player's file, and passes from one to the next. */
export class MusicPlayer {
  private current: Playback | null = null;
  private leaving: Playback[] = [];

  constructor(
    private readonly mixer: Mixer,
    private readonly samples: SampleStore,
  ) {}

  /** Changes to `source`, unless it is playing: at the next bar line if `onBar`, and otherwise at once. */
  select(source: MusicPiece | AudioBuffer | null, onBar: boolean): void {
    const { current } = this;
    if (source === (current?.source ?? null)) return;
    let at = this.mixer.context.currentTime + LEAD_IN_SECONDS;
    if (current) {
      const barLine = current.score?.sequencer.stopAfterBar() ?? at;
      if (onBar && source && !(source instanceof AudioBuffer)) at = Math.max(at, barLine);
      current.fader.fadeOut(at, FADE_SECONDS);
      this.leaving.push(current);
    }
    this.current =
      source && (source instanceof AudioBuffer ? this.startFile(source) : this.startPiece(source, at));
  }

  /** Schedules the next moments of music, and frees what has faded out. */
  advance(direction: Direction, isAudible: boolean): void {
    const now = this.mixer.context.currentTime;
    for (const { score } of this.playbacks())
      score?.sequencer.advance(now, direction, isAudible ? score.parts : MUTED);
    this.leaving = this.leaving.filter((playback) => {
      if (now < playback.fader.silentAt) return true;
      playback.stop();
      playback.fader.disconnect();
      return false;
    });
  }

  /** The pieces whose instruments are still needed. */
  pieces(): MusicPiece[] {
    return this.playbacks().flatMap(({ source }) => (source instanceof AudioBuffer ? [] : [source]));
  }

  /** The effects and chords of the piece that is being heard. */
  worldSound(): WorldSound | null {
    return this.audibleScore()?.sound ?? null;
  }

  get hasEnded(): boolean {
    return this.current?.score?.sequencer.hasEnded ?? false;
  }

  /** NaN while no score plays. */
  beat(): number {
    return this.audibleScore()?.sequencer.beatAt(this.mixer.context.currentTime) ?? Number.NaN;
  }

  secondsToNextBar(): number {
    return Math.max(0, (this.current?.score?.sequencer.nextBarAt ?? 0) - this.mixer.context.currentTime);
  }

  private playbacks(): Playback[] {
    return this.current ? [...this.leaving, this.current] : this.leaving;
  }

  /** Until the next piece's first bar, the last piece is still the one that is heard. */
  private audibleScore(): Playback['score'] {
    const score = this.current?.score;
    const now = this.mixer.context.currentTime;
    if (!score || score.sequencer.startAt <= now) return score;
    return this.leaving.findLast((last) => last.score && last.score.sequencer.startAt <= now)?.score ?? score;
  }

  private startPiece(piece: MusicPiece, at: number): Playback {
    const fader = new Fader(this.mixer);
    const parts = new PartMixer(fader, this.samples, piece.score);
    const sequencer = new Sequencer(piece.score, at);
    const sound = { effects: piece.effects, music: sequencer };
    return { source: piece, fader, score: { sequencer, parts, sound }, stop: () => parts.disconnect() };
  }

  private startFile(buffer: AudioBuffer): Playback {
    const { context } = this.mixer;
    const fader = new Fader(this.mixer);
    const node = new AudioBufferSourceNode(context, { buffer, loop: true });
    node.connect(new GainNode(context, { gain: FILE_GAIN })).connect(fader.dry);
    node.start();
    return { source: buffer, fader, stop: () => node.stop() };
  }
}
