import { addBag, type PieceType, type Random, randomBelow } from '../game/index.ts';

/** Every drill's deal succeeds within a few dozen tries, so reaching this many is a fault in the drill. */
const MAX_TRIES = 5000;

/** Deals until a deal is good, which `deal` tells by returning something. */
export function dealUntil<T>(deal: () => T | null | undefined | false): T {
  for (let n = 0; n < MAX_TRIES; n++) {
    const dealt = deal();
    if (dealt) return dealt;
  }
  throw new RangeError(`None of ${MAX_TRIES} deals could be solved`);
}

/** Whole bags of seven pieces, each in a random order. */
export function dealBags(random: Random, count: number): PieceType[] {
  const queue: PieceType[] = [];
  for (let n = 0; n < count; n++) addBag(random, queue);
  return queue;
}

export function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[randomBelow(random, choices.length)];
}

/** A whole number from `least` to `most`. */
export function between(random: Random, least: number, most: number): number {
  return least + randomBelow(random, most - least + 1);
}
