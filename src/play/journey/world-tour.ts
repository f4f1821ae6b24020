import { signal } from '@preact/signals';
import { themeOf } from '../../scene/index.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import { clamp } from '../../ui/clamp.ts';

/** The countdown waits no longer than this for the worlds. One that is not ready in play shows its sky. */
export const PRELOAD_TIMEOUT_MS = 8000;
/** A travel leaves the old world as the music reaches its bar line, within these limits. */
const DEPARTURE_SECONDS = { least: 1.3, most: 2.6 };

/** Takes the stage from world to world during a game, and leaves the player's own theme as it is. */
export class WorldTour {
  /** The share of the worlds that is ready while the countdown waits for them, and otherwise null. */
  readonly loaded = signal<number | null>(null);
  private stopped = false;

  /** `worlds` are themes' ids, in the order of their visits. */
  constructor(
    private readonly shell: PlayEnv,
    private readonly worlds: readonly string[],
  ) {}

  /**
   * Resolves when all the worlds are ready, or the wait has lasted too long. No shader is linked during
   * play, so what is then left goes on in the countdown and in pauses.
   */
  async preload(): Promise<void> {
    if (this.stopped) return;
    this.loaded.value = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise((resolve) => {
      timer = setTimeout(resolve, PRELOAD_TIMEOUT_MS);
    });
    await Promise.race([this.preloadInTurn(), timeout]);
    clearTimeout(timer);
    this.loaded.value = null;
    if (!this.stopped) void this.shell.stage.preload(this.themes);
  }

  /** Shows the world with this index, by a travel or by the plain fade, and gets the next one ready. */
  show(index: number, travels: boolean): void {
    const { stage, sound, preferences } = this.shell;
    const { themes } = this;
    const next = themeOf(themes[(index + 1) % themes.length]);
    preferences.gameTheme.value = themes[index];
    sound.preloadMusic(next.music);
    if (!travels) return;
    const { least, most } = DEPARTURE_SECONDS;
    stage.travel(clamp(sound.secondsToNextBar(), least, most));
  }

  /** Gets the world after this one ready, for a replay, in which shaders may be linked at any time. */
  preloadAfter(index: number): void {
    void this.shell.stage.preload(this.themes.slice(index + 1, index + 2));
  }

  stop(): void {
    this.stopped = true;
    this.shell.preferences.gameTheme.value = null;
    this.shell.stage.stopPreloading();
  }

  /** A replay may name a world that this release does not have. */
  private get themes(): string[] {
    return this.worlds.map((world) => themeOf(world).id);
  }

  private async preloadInTurn(): Promise<void> {
    for (const [n, theme] of this.themes.entries()) {
      await this.shell.stage.preload([theme]);
      if (this.stopped || this.loaded.peek() === null) return;
      this.loaded.value = (n + 1) / this.worlds.length;
    }
  }
}
