export const TAU = Math.PI * 2;

export function clamp01(value: number): number {
  return Math.min(1, Math.max(0, value));
}

export function easeOut(progress: number): number {
  return 1 - (1 - clamp01(progress)) ** 3;
}

export function easeInOut(progress: number): number {
  const t = clamp01(progress);
  return t * t * (3 - 2 * t);
}

/** Closes in on `target` at the same pace at any frame rate, and arrives exactly. */
export function approach(value: number, target: number, rate: number, seconds: number): number {
  const next = target + (value - target) * Math.exp(-rate * seconds);
  return Math.abs(next - target) < 0.002 ? target : next;
}

export function between(min: number, max: number): number {
  return min + Math.random() * (max - min);
}

/** A damped spring. It is solved in closed form, so a long frame cannot make it blow up. */
export class Recoil {
  offset = 0;
  private speed = 0;

  /** `distance` is about how far it swings. */
  kick(distance: number): void {
    this.speed += distance * 52;
  }

  step(seconds: number): void {
    const damping = 13;
    const pitch = 26;
    const decay = Math.exp(-damping * seconds);
    const cos = Math.cos(pitch * seconds);
    const sin = Math.sin(pitch * seconds);
    const swing = (this.speed + damping * this.offset) / pitch;
    const offset = decay * (this.offset * cos + swing * sin);
    this.speed = decay * pitch * (swing * cos - this.offset * sin) - damping * offset;
    this.offset = offset;
    if (Math.abs(offset) + Math.abs(this.speed) < 0.01) this.stop();
  }

  stop(): void {
    this.offset = this.speed = 0;
  }
}
