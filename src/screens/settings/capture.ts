import type { Press } from '../../input/index.ts';

/** Any pad control can be bound, so for a player with only a pad the wait must end by itself. */
const CAPTURE_TIMEOUT_MS = 6000;

/** Waits for the control that a player wants to bind. Its activity offers it every press first. */
export class Capture {
  private waiting: { device: Press['device']; finish(control: string | null): void } | null = null;

  readonly next = (device: Press['device']): Promise<string | null> =>
    new Promise((resolve) => {
      this.cancel();
      const timer = setTimeout(this.cancel, CAPTURE_TIMEOUT_MS);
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

  get isWaiting(): boolean {
    return this.waiting !== null;
  }

  /** True if it took the press. Escape cancels the wait, and so does a press on another device. */
  handlePress({ device, control, down }: Press): boolean {
    if (!this.waiting || !down) return false;
    this.waiting.finish(device === this.waiting.device && control !== 'Escape' ? control : null);
    return true;
  }
}
