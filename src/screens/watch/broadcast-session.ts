import { effect } from '@preact/signals';
import { Session } from '../../play/session.ts';
import type { Shell } from '../../shell/shell.ts';
import type { WatchOptions } from './watch-options.ts';

/** How often the director judges the wells. The same timer keeps a page going that gets no frames. */
const TICK_MS = 250;

/** A view for spectators, which runs unattended for as long as the page is open, and sounds as its link says. */
export abstract class BroadcastSession extends Session {
  readonly spectating = true;

  constructor(
    override readonly shell: Shell,
    private readonly audio: Pick<WatchOptions, 'sound' | 'volume'>,
  ) {
    super(shell);
  }

  start(): void {
    const { sound, preferences } = this.shell;
    this.onStop(() => sound.setVolumes(preferences.current.peek().sound));
    this.onStop(effect(() => this.mix()));
    this.every(TICK_MS, (now) => this.step(now));
    this.shell.clearOverlay();
  }

  protected abstract step(now: number): void;

  private mix(): void {
    const { sound, soundState, preferences } = this.shell;
    const { sound: wanted, volume } = this.audio;
    const { music, effects } = preferences.current.value.sound;
    sound.setVolumes({
      master: wanted === 'off' ? 0 : volume / 100,
      music: wanted === 'all' ? music : 0,
      effects,
    });
    // OBS lets a page sound without a click.
    if (wanted !== 'off' && soundState.value === 'locked') queueMicrotask(() => sound.unlock());
  }
}
