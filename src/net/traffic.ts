const SPAN_MS = 1000;

/** A running total, and how fast it grew over the last second. */
class Meter {
  total = 0;
  perSecond = 0;
  private mark: { at: number; total: number } | null = null;

  update(now: number): void {
    this.mark ??= { at: now, total: 0 };
    if (now - this.mark.at < SPAN_MS) return;
    this.perSecond = ((this.total - this.mark.total) * 1000) / (now - this.mark.at);
    this.mark = { at: now, total: this.total };
  }
}

const LOG_LENGTH = 8;

/** What a connection has carried, and what has happened to it. */
export class Traffic {
  readonly bytesIn = new Meter();
  readonly bytesOut = new Meter();
  readonly relaysIn = new Meter();
  readonly batchesOut = new Meter();
  /** The latest last. */
  readonly log: { at: number; text: string }[] = [];

  note(at: number, text: string): void {
    this.log.push({ at, text });
    if (this.log.length > LOG_LENGTH) this.log.shift();
  }

  update(now: number): void {
    for (const meter of [this.bytesIn, this.bytesOut, this.relaysIn, this.batchesOut]) meter.update(now);
  }
}
