/** Turns the page's time into game time: whole milliseconds since "go", which stand still in a pause. */
export class GameClock {
  private origin = 0;
  private stoppedAt: number | null = 0;

  /** Sets the clock running, with `time` as the game time at the page time `now`. */
  start(now: number, time: number): void {
    this.origin = now - time;
    this.stoppedAt = null;
  }

  stop(time: number): void {
    this.stoppedAt = time;
  }

  resume(now: number): void {
    if (this.stoppedAt !== null) this.start(now, this.stoppedAt);
  }

  timeAt(now: number): number {
    return this.stoppedAt ?? Math.floor(now - this.origin);
  }
}
