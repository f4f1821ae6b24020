import { DEFAULT_KEY, type Key, transposed } from '../key.ts';
import type { Mixer } from '../mixer.ts';
import type { Mood, MusicChoice, Replacement } from '../names.ts';
import type { Bank } from '../synth/bank.ts';
import { patchesOf } from './arrange.ts';
import { Band } from './band.ts';
import { Fader } from './fader.ts';
import type { Score } from './score.ts';
import { SCORES } from './scores/index.ts';
import { Sequencer } from './sequencer.ts';

const LEAD_IN_SECONDS = 0.05;
/** Brings a mastered recording down to about the level of the scores. */
const FILE_GAIN = 0.3;

const skip = () => {};

/** Plays the chosen score or the player's file, and changes over when the choice does. */
export class Jukebox {
  private readonly mixer: Mixer;
  private readonly bank: Bank;
  private choice: MusicChoice | null = null;
  private wanted: Score | AudioBuffer | null = null;
  private isReady = true;
  private current: Score | AudioBuffer | null = null;
  private performance: { score: Score; sequencer: Sequencer; band: Band } | null = null;
  private stop = skip;

  constructor(mixer: Mixer, bank: Bank) {
    this.mixer = mixer;
    this.bank = bank;
  }

  choose(choice: MusicChoice | null, replacement: Replacement | undefined): void {
    const wanted = !choice || replacement === 'silence' ? null : (replacement ?? SCORES[choice.track]);
    this.choice = choice;
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.isReady = !wanted || wanted instanceof AudioBuffer;
    if (!wanted || wanted instanceof AudioBuffer) return;
    // The last piece plays on until this one's instruments are rendered.
    void this.bank.prepare(patchesOf(wanted)).then(() => {
      if (this.wanted === wanted) this.isReady = true;
    });
  }

  /** Muted music keeps its place and its beat, and makes no nodes. */
  advance(mood: Mood, isAudible: boolean): void {
    if (this.wanted !== this.current && this.isReady) this.changeOver();
    if (!this.performance || !this.choice) return;
    const { sequencer, band } = this.performance;
    sequencer.advance(this.mixer.context.currentTime, this.choice, mood, isAudible ? band.strike : skip);
    band.keepTime(sequencer.stepSeconds);
  }

  key(): Key {
    if (!this.performance) return DEFAULT_KEY;
    return transposed(this.performance.score.key, this.performance.sequencer.transpose);
  }

  beat(): number {
    return this.performance?.sequencer.beat(this.mixer.context.currentTime) ?? Number.NaN;
  }

  private changeOver(): void {
    const { wanted, mixer } = this;
    this.stop();
    this.stop = skip;
    this.performance = null;
    this.current = wanted;
    if (wanted instanceof AudioBuffer) {
      const fader = new Fader(mixer);
      const source = new AudioBufferSourceNode(mixer.context, { buffer: wanted, loop: true });
      source.connect(new GainNode(mixer.context, { gain: FILE_GAIN })).connect(fader.dry);
      source.start();
      this.stop = () => fader.close(() => source.stop());
    } else if (wanted) {
      const band = new Band(mixer, this.bank);
      const sequencer = new Sequencer(wanted, mixer.context.currentTime + LEAD_IN_SECONDS);
      this.performance = { score: wanted, sequencer, band };
      this.stop = () => band.stop();
    }
  }
}
