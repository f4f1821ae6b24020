import { PIECE_TYPES, type PieceType } from './piece.ts';

/** A seeded generator. Integer arithmetic only, so that every JavaScript engine draws the same numbers. */
export interface Random {
  state: number;
}

const RANGE = 0x1_0000_0000;
export const MAX_SEED = RANGE - 1;

/** MurmurHash3's finalizer: a bijection in which every input bit reaches every output bit. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Different `stream`s of one seed are unrelated, so that drawing holes never shifts the pieces. */
export function createRandom(seed: number, stream = 0): Random {
  return { state: scramble(scramble(seed) + stream) };
}

function nextUint32(random: Random): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  return scramble(random.state) >>> 0;
}

/** A whole number from 0 to `bound` - 1, each equally likely. */
export function randomBelow(random: Random, bound: number): number {
  const limit = RANGE - (RANGE % bound);
  let drawn = nextUint32(random);
  while (drawn >= limit) drawn = nextUint32(random);
  return (drawn % bound) >>> 0;
}

/** A number from 0 up to but not including 1. */
export function randomFraction(random: Random): number {
  return nextUint32(random) / RANGE;
}

/** Appends all seven pieces in an unbiased order. */
export function addBag(random: Random, queue: PieceType[]): void {
  const start = queue.length;
  for (let n = 0; n < PIECE_TYPES.length; n++) {
    const at = start + randomBelow(random, n + 1);
    queue.push(at < queue.length ? queue[at] : PIECE_TYPES[n]);
    queue[at] = PIECE_TYPES[n];
  }
}
