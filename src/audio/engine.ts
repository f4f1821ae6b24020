import type { GameEvent } from '../game/index.ts';
import { type Effect, patchesOf } from './effects/effect.ts';
import { PLAIN_EFFECTS } from './effects/plain.ts';
import { EffectPlayer, type WorldSound } from './effects/player.ts';
import { Mixer } from './mixer.ts';
import { MusicDirector } from './music/direction.ts';
import { MusicPlayer } from './music/player.ts';
import {
  type EffectName,
  type EventOptions,
  type Mood,
  type MusicChoice,
  type MusicOverride,
  type PlayOptions,
  type Replaceable,
  type Replacement,
  trackOf,
  type Volumes,
} from './names.ts';
import { PieceLoader } from './piece-loader.ts';
import type { MusicPiece } from './pieces.ts';
import { SampleStore } from './synth/samples.ts';

/** Everything that the page has asked for. `Sound` writes it, and the engine follows it. */
export interface Controls {
  busy: boolean;
  volumes: Volumes;
  music: MusicChoice | null;
  override: MusicOverride | null;
  preload: string | null;
  mood: Mood;
  replacements: Map<Replaceable | 'music', Replacement>;
  /** Other games' effects whose patches are not yet being rendered. */
  customEffects: Set<Effect>;
}

/** The part of the sound that loads on demand. It runs on an offline context as on a live one. */
export class Engine {
  readonly effects: EffectPlayer;
  readonly music: MusicPlayer;
  readonly loader: PieceLoader;
  private readonly samples: SampleStore;
  private readonly mixer: Mixer;
  private readonly director = new MusicDirector();
  /** The chosen piece, or the one before it while the chosen one loads. */
  private piece: MusicPiece | null = null;

  constructor(
    context: BaseAudioContext,
    private readonly controls: Controls,
    onError: (error: unknown) => void,
  ) {
    this.samples = new SampleStore(() => controls.busy, onError);
    this.loader = new PieceLoader(this.samples, onError);
    this.mixer = new Mixer(context);
    this.music = new MusicPlayer(this.mixer, this.samples);
    this.effects = new EffectPlayer(this.mixer, this.samples, controls.replacements, () => this.worldSound());
  }

  /** Resolves when a countdown and a first piece can be heard. The other effects follow. */
  async prepareEssentials(): Promise<void> {
    const essentials = patchesOf([PLAIN_EFFECTS.count, PLAIN_EFFECTS.normal, PLAIN_EFFECTS.put]);
    await this.loader.prepareLasting(essentials);
    if (!this.samples.hasAll(essentials)) throw new Error('The first effects could not be rendered.');
    void this.loader.prepareLasting(patchesOf(Object.values(PLAIN_EFFECTS)));
  }

  play(name: EffectName, options: PlayOptions): void {
    this.effects.play(name, options);
    if (name === 'win') this.director.handleWin();
  }

  handleEvents(events: readonly GameEvent[], options: EventOptions): void {
    this.effects.handleEvents(events, options);
    if (!options.distant) this.director.handleEvents(events, this.mixer.context.currentTime);
  }

  /** Follows the controls, and schedules the next moments of music. Call it several times a second. */
  update(isRunning: boolean): void {
    const { busy, volumes, music, override, mood, replacements } = this.controls;
    this.load();
    if (!busy) this.mixer.startReverb();
    this.mixer.follow(volumes, mood.scene === 'paused');
    if (!isRunning) return;
    const replacement = replacements.get('music');
    const source = !music?.isOn || replacement === 'silence' ? null : (replacement ?? this.piece);
    // Somebody who picks a piece in the menus expects to hear it at once.
    this.music.select(source, override !== null || mood.scene !== 'menu');
    const now = this.mixer.context.currentTime;
    const direction = this.director.direct(mood, override?.movement, this.music.hasEnded, now);
    this.music.advance(direction, volumes.master > 0 && volumes.music > 0);
  }

  private load(): void {
    const { music, override, preload, customEffects } = this.controls;
    if (customEffects.size > 0) {
      void this.loader.prepareLasting(patchesOf(customEffects));
      customEffects.clear();
    }
    if (!music) return;
    const track = override ? trackOf(override.track) : music.track;
    this.piece = this.loader.ready(track) ?? this.piece;
    const inUse = [...this.music.pieces(), ...(this.piece ? [this.piece] : [])];
    this.loader.keep(preload === null ? [track] : [track, trackOf(preload)], inUse);
  }

  private worldSound(): WorldSound | null {
    if (this.controls.music?.plainEffects) return null;
    return this.music.worldSound() ?? this.piece?.withoutMusic ?? null;
  }
}
