import { signal } from '@preact/signals';
import type { Sound } from '../audio/index.ts';

/** The countdown's number and its sounds. */
export class Countdown {
  /** Seconds to "go", which is 0. Null shows nothing. */
  readonly shown = signal<number | null>(null);

  constructor(private readonly sound: Pick<Sound, 'play'>) {}

  reset(): void {
    this.shown.value = null;
  }

  /** `time` is game time, negative before "go". */
  follow(time: number): void {
    const count = Math.max(0, Math.ceil(-time / 1000));
    if (count === this.shown.peek()) return;
    this.shown.value = count;
    this.sound.play(count > 0 ? 'count' : 'start');
  }
}
