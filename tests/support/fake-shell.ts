import { signal } from '@preact/signals';
import { onTestFinished, vi } from 'vitest';
import type { PlayEnv } from '../../src/shell/play-env.ts';
import { defaultSettings } from '../../src/storage/index.ts';

/** An object whose every method exists, and remembers its calls. */
function spyOnAll() {
  return new Proxy({}, { get: (spies, name) => (spies[name] ??= vi.fn()) });
}

/** A page without a browser. Time passes only in `wait`, and the shaders compile only in `compile`. */
export class FakeShell implements PlayEnv {
  time = 1000;
  hidden = false;
  session;
  readonly go = vi.fn();
  readonly showTitle = vi.fn();
  readonly device = signal('keys');
  readonly preferences = { current: signal(defaultSettings()), gameTheme: signal(null) };
  readonly stage = Object.assign(spyOnAll(), { mood: {} });
  readonly wells = spyOnAll();
  readonly sound = spyOnAll();
  readonly stored = [];
  readonly library = {
    bests: async () => [],
    add: async (record, replay) => void this.stored.push({ record, replay }),
  };
  private compiling = [];

  constructor() {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
  }

  now = () => this.time;
  isHidden = () => this.hidden;
  prepareStage = () => new Promise((resolve) => this.compiling.push(resolve));
  handlePress = (press) => this.session.handlePress(press);

  /** Starts a session, and leaves it waiting for its shaders. */
  open(session) {
    this.session = session;
    session.start();
    return session;
  }

  async compile() {
    for (const resolve of this.compiling.splice(0)) resolve();
    await Promise.resolve();
  }

  /** Lets time pass, with a frame every `frameMs`. */
  wait(ms, frameMs = 10) {
    for (const end = this.time + ms; this.time < end; ) {
      const step = Math.min(frameMs, end - this.time);
      this.time += step;
      vi.advanceTimersByTime(step);
      this.session.frame(this.time);
    }
  }

  key(control, down) {
    return this.handlePress({ device: 'keys', pad: 0, control, down, time: this.time });
  }

  /** Presses and releases a key, and returns whether the session used the press. */
  tap(control) {
    const used = this.key(control, true);
    this.key(control, false);
    return used;
  }

  get sounds() {
    return this.sound.play.mock.calls.map(([name]) => name);
  }
}
