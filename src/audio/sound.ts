import type { GameEvent } from '../game/index.ts';
import { BeatClock } from './beat.ts';
import type { Recipe } from './effects/recipe.ts';
import type { Engine, Wishes } from './engine.ts';
import type {
  EffectName,
  EventOptions,
  Mood,
  MusicChoice,
  PlayOptions,
  Replaceable,
  Volumes,
} from './names.ts';

/** `locked`: the browser wants a key, click or touch before it plays anything. */
export type SoundState = 'loading' | 'locked' | 'running' | 'failed';

const TICK_MS = 100;

/**
 * The page's sound. Any method may be called at any time: settings are remembered until the engine
 * has loaded, effects that cannot start at once are dropped, and no audio fault reaches the caller.
 */
export class Sound {
  private readonly wishes: Wishes = {
    busy: false,
    volumes: { master: 1, music: 1, effects: 1 },
    music: null,
    mood: { level: 1, danger: 0, scene: 'menu' },
    replacements: new Map(),
    recipes: new Set(),
  };
  private readonly clock = new BeatClock();
  private readonly onState: (state: SoundState) => void;
  private state: SoundState | null = null;
  private context: AudioContext | null = null;
  private engine: Engine | null = null;
  private hasWarned = false;
  private replaceCalls = 0;
  private readonly replacedByCall = new Map<Replaceable | 'music', number>();

  constructor(onState: (state: SoundState) => void) {
    this.onState = onState;
  }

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

  /** While a game is in play, what is left to prepare is spread thinly between frames. */
  setBusy(playing: boolean): void {
    this.wishes.busy = playing;
  }

  setVolumes({ master, music, effects }: Volumes): void {
    this.wishes.volumes = { master, music, effects };
    this.update();
  }

  setMusic(choice: MusicChoice | null): void {
    this.wishes.music = choice && { ...choice };
    this.update();
  }

  /** Cheap enough for every frame. */
  setMood({ level, danger, scene }: Mood): void {
    const { mood } = this.wishes;
    mood.level = level;
    mood.danger = danger;
    mood.scene = scene;
  }

  /** Fractional beats, for what moves in time with the music. */
  beat(): number {
    return this.clock.read(
      performance.now(),
      this.engine && this.state === 'running' ? this.engine.beat() : Number.NaN,
    );
  }

  play(name: EffectName, options: PlayOptions = {}): void {
    this.whileRunning((engine) => engine.effects.play(name, options));
  }

  /** Plays what a well's events call for. */
  handleEvents(events: readonly GameEvent[], options: EventOptions = {}): void {
    if (events.length > 0) this.whileRunning((engine) => engine.effects.handleEvents(events, options));
  }

  /** Prepares another game's effects, and returns the function that plays them. */
  register<Name extends string>(recipes: Record<Name, Recipe>): (name: Name, options?: PlayOptions) => void {
    for (const recipe of Object.values<Recipe>(recipes)) this.wishes.recipes.add(recipe);
    this.update();
    return (name, options = {}) =>
      this.whileRunning((engine) => engine.effects.perform(recipes[name], options));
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
    if (replacement) this.wishes.replacements.set(name, replacement);
    else this.wishes.replacements.delete(name);
    this.update();
  }

  private async start(): Promise<void> {
    // Made before the download, so that a press during the download unlocks it.
    this.context ??= new AudioContext({ latencyHint: 'interactive' });
    const { context } = this;
    const { Engine } = await import('./engine.ts');
    const engine = new Engine(context, this.wishes, (error) => this.warn(error));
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

  /** Once only: a fault in something called every frame would flood the console. */
  private warn(error: unknown): void {
    if (!this.hasWarned) console.warn('Sound failed; play goes on.', error);
    this.hasWarned = true;
  }
}
