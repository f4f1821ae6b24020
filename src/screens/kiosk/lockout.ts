const TRIES = 5;
const LOCKED_MS = 60_000;

/** After five wrong PINs in a row, each try has to wait a minute. */
export class Lockout {
  private misses = 0;
  private until = 0;

  secondsLeft(now: number): number {
    return Math.max(0, Math.ceil((this.until - now) / 1000));
  }

  admits(isRight: boolean, now: number): boolean {
    if (this.secondsLeft(now) > 0) return false;
    this.misses = isRight ? 0 : this.misses + 1;
    if (this.misses >= TRIES) this.until = now + LOCKED_MS;
    return isRight;
  }
}
