const SAMPLES = 8;
/** Half of a round trip counts as the way back, up to this limit. A lopsided trip then cannot put the clock far ahead. */
const MAX_WAY_BACK_MS = 100;
/** Smaller corrections are not worth a jump in the game's time. */
const TOLERANCE_MS = 25;

/** The server's time, from the quickest of the recent pings. */
export class ServerClock {
  /** The latest round trip. */
  ping = 0;
  private offset = 0;
  private samples: { trip: number; offset: number }[] = [];

  toLocal(serverTime: number): number {
    return serverTime - this.offset;
  }

  /** Makes a first guess from a timestamp of unknown age. The guess may be behind the server, but never ahead. */
  reset(serverNow: number, now: number): void {
    this.offset = serverNow - now;
    this.samples = [];
  }

  handlePong(sent: number, serverNow: number, now: number): void {
    this.ping = now - sent;
    // Being behind a stamp that has already arrived means that our clock stood still, as in sleep.
    if (serverNow - now > this.offset + TOLERANCE_MS) this.samples = [];
    this.samples.push({
      trip: this.ping,
      offset: serverNow + Math.min(this.ping / 2, MAX_WAY_BACK_MS) - now,
    });
    if (this.samples.length > SAMPLES) this.samples.shift();
    const best = this.samples.reduce((a, b) => (b.trip < a.trip ? b : a));
    if (Math.abs(best.offset - this.offset) > TOLERANCE_MS) this.offset = best.offset;
  }
}
