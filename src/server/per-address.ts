import ipaddr from 'ipaddr.js';
import { Bucket, type Rate } from './limits.ts';

const SWEEP_EVERY_MS = 60_000;

/** The address that limits count a client by. One IPv6 customer has a whole /64 network, which counts as one. */
export function countedAddress(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return 'parts' in parsed
    ? `${parsed.toNormalizedString().split(':', 4).join(':')}::/64`
    : parsed.toString();
}

/** A rate for each address. */
export class PerAddress {
  private readonly buckets = new Map<string, Bucket>();
  private sweptAt = 0;

  constructor(private readonly rate: Rate) {}

  take(address: string, now = performance.now()): boolean {
    if (now - this.sweptAt > SWEEP_EVERY_MS) {
      this.sweptAt = now;
      for (const [other, bucket] of this.buckets) if (bucket.isFull(now)) this.buckets.delete(other);
    }
    const bucket = this.buckets.get(address) ?? new Bucket(this.rate);
    this.buckets.set(address, bucket);
    return bucket.take(now);
  }

  isSpent(address: string, now = performance.now()): boolean {
    return this.buckets.get(address)?.isEmpty(now) ?? false;
  }
}
