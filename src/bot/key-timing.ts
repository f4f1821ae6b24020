import { fallTime, type Game, type Random, randomFraction, shapeOf } from '../game/index.ts';

/** The longest time between two keys. A slow bot spends the rest of a piece's time waiting before its first key. */
const MAX_TAP_GAP_MS = 190;
/** The largest share of a piece's time that is spent on its keys. */
const TAPPING_SHARE = 0.7;

/** A random factor within `unevenness` of 1. Values near 1 are the likeliest. */
export function jitter(random: Random, unevenness: number): number {
  return 1 + unevenness * (randomFraction(random) - randomFraction(random));
}

/** Milliseconds until the falling piece is too near the stack to be steered over it. */
export function timeAboveStack(game: Game): number {
  if (!game.piece || !game.gravity) return Number.POSITIVE_INFINITY;
  const rows = game.piece.y + shapeOf(game.piece).bottom - game.well.height;
  return (Math.max(0.9, rows - 2) * fallTime(game)) / 1000;
}

/**
 * When to press each of `count` keys. After a pause comes a burst of taps that is over by `steerBy`,
 * and then the hard drop at `dropAt`.
 */
export function keyTimes(
  count: number,
  { now, steerBy, dropAt }: { now: number; steerBy: number; dropAt: number },
  vary: () => number,
): number[] {
  const end = Math.max(now, Math.min(steerBy, dropAt));
  const gap = Math.min(MAX_TAP_GAP_MS, ((end - now) * TAPPING_SHARE) / count);
  const times = [Math.round(Math.max(now, dropAt))];
  for (let at = end; times.length < count; ) {
    at -= gap * vary();
    times.unshift(Math.round(Math.max(now, at)));
  }
  return times;
}
