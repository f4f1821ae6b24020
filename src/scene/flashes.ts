const MAX_PER_SECOND = 3;

/** Keeps the whole screen to three flashes in any second (WCAG 2.3.1). */
export class FlashLimit {
  /** The times of the latest flashes in seconds, oldest first. */
  private readonly times = new Float64Array(MAX_PER_SECOND).fill(Number.NEGATIVE_INFINITY);

  /** A minor flash waits for a quiet second, so that a crowd never uses up the player's own. */
  take(now: number, major: boolean): boolean {
    if (now - this.times[major ? 0 : MAX_PER_SECOND - 1] <= 1) return false;
    this.times.copyWithin(0, 1);
    this.times[MAX_PER_SECOND - 1] = now;
    return true;
  }
}
