import type { Rate } from './limits.ts';
import { PerAddress } from './per-address.ts';
import { Refusal } from './refusal.ts';

/** Limits how often an address may be wrong about a key or a code. */
export class GuessLimit {
  private readonly wrong: PerAddress;

  constructor(rate: Rate) {
    this.wrong = new PerAddress(rate);
  }

  refuseIfSpent(address: string, now = performance.now()): void {
    if (this.wrong.isSpent(address, now)) throw new Refusal('tooMany', 'Too many wrong tries. Wait a minute');
  }

  /** Counts a wrong guess, and returns `isRight`. Past the limit it refuses a right one too, or guessing would go on. */
  judge(address: string, isRight: boolean, now = performance.now()): boolean {
    this.refuseIfSpent(address, now);
    if (!isRight) this.wrong.take(address, now);
    return isRight;
  }
}
