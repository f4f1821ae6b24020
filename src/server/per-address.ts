import { Bucket, type Rate } from './limits.ts';

const SWEEP_EVERY = 60_000;

/** A rate for each address. */
export class PerAddress {
  private readonly buckets = new Map<string, Bucket>();
  private sweptAt = 0;

  constructor(private readonly rate: Rate) {}

  take(address: string, now = performance.now()): boolean {
    if (now - this.sweptAt > SWEEP_EVERY) {
      this.sweptAt = now;
      for (const [other, bucket] of this.buckets) if (bucket.isFull(now)) this.buckets.delete(other);
    }
    const bucket = this.buckets.get(address) ?? new Bucket(this.rate);
    this.buckets.set(address, bucket);
    return bucket.take(now);
  }
}
