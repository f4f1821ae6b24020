const IDLE_BEATS_PER_MS = 96 / 60_000;

/** Counts beats, and never runs backward. It follows the music's beat, and keeps a steady tempo while no music plays. */
export class BeatClock {
  private beats = 0;
  private readAt = 0;
  /** Whole beats between the music's count and this one. */
  private offset = 0;

  /** `music` is NaN while nothing plays. */
  read(now: number, music: number): number {
    const free = this.beats + (now - this.readAt) * IDLE_BEATS_PER_MS;
    this.readAt = now;
    if (Number.isNaN(music)) this.beats = free;
    else {
      if (Math.abs(music + this.offset - free) > 1) this.offset = Math.round(free - music);
      this.beats = Math.max(this.beats, music + this.offset);
    }
    return this.beats;
  }
}
