import type { GameEvent } from '../game/index.ts';
import { BeatClock } from './beat.ts';
import type { Effect } from './effects/effect.ts';
import type { Controls, Engine } from './engine.ts';
import type {
  EffectName,
  EventOptions,
  Mood,
  MusicChoice,
  MusicOverride,
  PlayOptions,
  Replaceable,
  Volumes,
} from './names.ts';

/** `locked`: the browser wants a key, click or touch before it plays anything. */
export type SoundState = 'loading' | 'locked' | 'running' | 'failed';

const TICK_MS = 100;

/**
 * The page's sound. Any method may be called at any time: settings are remembered until the engine
 * has loaded, effects that cannot start at once are dropped, and no audio error reaches the caller.
 */
export class Sound {
  private readonly controls: Controls = {
    busy: false,
    volumes: { master: 1, music: 1, effects: 1 },
    music: null,
    override: null,
    preload: null,
    mood: { level: 1, danger: 0, scene: 'menu' },
    replacements: new Map(),
    customEffects: new Set(),
  };
  private readonly clock = new BeatClock();
  private state: SoundState | null = null;
  private context: AudioContext | null = null;
  private engine: Engine | null = null;
  private hasWarned = false;
  private replaceCalls = 0;
  private readonly replacedByCall = new Map<Replaceable | 'music', number>();

  constructor(private readonly onState: (state: SoundState) => void) {}

  /** Starts fetching and preparing. After a failure it tries again. */
  load(): void {
    if (this.state !== null && this.state !== 'failed') return;
    this.enter('loading');
    this.start().catch((error: unknown) => {
      this.warn(error);
      this.enter('failed');
    });
  }

  /** Call this inside every key, pointer and pad press. */
  unlock(): void {
    if (this.context && this.context.state !== 'running')
      this.context.resume().catch((error) => this.warn(error));
  }

  /** While a game is in play, samples are prepared in short steps between frames. */
  setBusy(playing: boolean): void {
    this.controls.busy = playing;
  }

  setVolumes({ master, music, effects }: Volumes): void {
    this.controls.volumes = { master, music, effects };
    this.update();
  }

  setMusic(choice: MusicChoice): void {
    this.controls.music = choice;
    this.update();
  }

  /**
   * Lets a game mode choose the piece and its movement, from the next bar line. `null` gives the choice back.
   * A player who has turned the music off, or replaced it with a file, keeps that.
   */
  overrideMusic(override: MusicOverride | null): void {
    this.controls.override = override;
    this.update();
  }

  /** Prepares a piece and its effects between frames, so that a later change to it need not wait. */
  preloadMusic(track: string): void {
    this.controls.preload = track;
    this.update();
  }

  /** How long a change of piece or movement would wait if it were asked for now. It is 0 without music. */
  secondsToNextBar(): number {
    return this.engine?.music.secondsToNextBar() ?? 0;
  }

  /** This is cheap enough to call on every frame. */
  setMood({ level, danger, scene }: Mood): void {
    const { mood } = this.controls;
    mood.level = level;
    mood.danger = danger;
    mood.scene = scene;
  }

  /** A count of beats with a fraction, for whatever moves to the music. In an uneven metre the beats differ in length. */
  beat(): number {
    return this.clock.read(
      performance.now(),
      this.engine && this.state === 'running' ? this.engine.music.beat() : Number.NaN,
    );
  }

  play(name: EffectName, options: PlayOptions = {}): void {
    this.whileRunning((engine) => engine.play(name, options));
  }

  /** Plays what a well's events call for. */
  handleEvents(events: readonly GameEvent[], options: EventOptions = {}): void {
    if (events.length > 0) this.whileRunning((engine) => engine.handleEvents(events, options));
  }

  /** Prepares another game's effects, and returns the function that plays them. */
  register<Name extends string>(effects: Record<Name, Effect>): (name: Name, options?: PlayOptions) => void {
    for (const effect of Object.values<Effect>(effects)) this.controls.customEffects.add(effect);
    this.update();
    return (name, options = {}) =>
      this.whileRunning((engine) => engine.effects.playCustom(effects[name], options));
  }

  /** `null` restores the built-in sound. A bad file rejects with a `SoundFileError`, and changes nothing. */
  async replace(name: Replaceable | 'music', source: Blob | 'silence' | null): Promise<void> {
    const call = ++this.replaceCalls;
    const kind = name === 'music' ? 'music' : 'effect';
    const replacement =
      source instanceof Blob ? await (await import('./decode.ts')).decodeSound(source, kind) : source;
    // A slow decode must not undo a choice made after it.
    if (call < (this.replacedByCall.get(name) ?? 0)) return;
    this.replacedByCall.set(name, call);
    if (replacement) this.controls.replacements.set(name, replacement);
    else this.controls.replacements.delete(name);
    this.update();
  }

  private async start(): Promise<void> {
    // The context is made before the download, so that a press during the download unlocks it.
    this.context ??= new AudioContext({ latencyHint: 'interactive' });
    const { context } = this;
    const { Engine } = await import('./engine.ts');
    const engine = new Engine(context, this.controls, (error) => this.warn(error));
    await engine.prepareEssentials();
    this.engine = engine;
    const follow = () => {
      this.enter(context.state === 'running' ? 'running' : 'locked');
      this.update();
    };
    context.onstatechange = follow;
    setInterval(() => this.update(), TICK_MS);
    follow();
  }

  private update(): void {
    try {
      this.engine?.update(this.state === 'running');
    } catch (error) {
      this.warn(error);
    }
  }

  private whileRunning(action: (engine: Engine) => void): void {
    // A suspended context would save effects up, and play them all when it resumes.
    if (!this.engine || this.context?.state !== 'running') return;
    try {
      action(this.engine);
    } catch (error) {
      this.warn(error);
    }
  }

  private enter(state: SoundState): void {
    if (state === this.state) return;
    this.state = state;
    this.onState(state);
  }

  /** Only the first error is logged, since one that recurs on every frame would flood the console. */
  private warn(error: unknown): void {
    if (!this.hasWarned) console.warn('Sound failed; play goes on.', error);
    this.hasWarned = true;
  }
}
