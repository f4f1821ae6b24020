import { addBag, type PieceType, type Random, randomBelow } from '../../game/index.ts';

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[randomBelow(random, items.length)];
}

/** A whole number from `least` to `most`. */
export function between(random: Random, least: number, most: number): number {
  return least + randomBelow(random, most - least + 1);
}

/** The seven pieces in a random order. */
export function dealBag(random: Random): PieceType[] {
  const bag: PieceType[] = [];
  addBag(random, bag);
  return bag;
}

/** A queue that can be played in this order only by holding: some pieces come one or two places early. */
export function dealEarly(random: Random, order: PieceType[]): PieceType[] {
  const queue: PieceType[] = [];
  while (queue.length < order.length) {
    const run = order.slice(queue.length, queue.length + between(random, 1, 3));
    queue.push(...run.slice(-1), ...run.slice(0, -1));
  }
  return queue;
}
