import type { Press } from '../../input/index.ts';

/** Any control can be bound, Escape too, so a wait ends by time, by a click, or by a press on another device. */
const PATIENCE_MS = 6000;

/** Waits for the control that a player wants to bind. Its activity offers it every press first. */
export class Capture {
  private waiting: { device: Press['device']; finish(control: string | null): void } | null = null;

  readonly next = (device: Press['device']): Promise<string | null> =>
    new Promise((resolve) => {
      this.cancel();
      const timer = setTimeout(this.cancel, PATIENCE_MS);
      addEventListener('pointerdown', this.cancel);
      const finish = (control: string | null) => {
        clearTimeout(timer);
        removeEventListener('pointerdown', this.cancel);
        this.waiting = null;
        resolve(control);
      };
      this.waiting = { device, finish };
    });

  readonly cancel = (): void => this.waiting?.finish(null);

  /** True if it took the press. */
  hear({ device, control, down }: Press): boolean {
    if (!this.waiting || !down) return false;
    this.waiting.finish(device === this.waiting.device ? control : null);
    return true;
  }
}
