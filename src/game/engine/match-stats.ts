import type { Game, MatchStats, Stats } from './state.ts';

/** Attacks that are at most this far apart make one spike. */
export const SPIKE_GAP_MS = 1500;
/** The time that each entry of `MatchStats.curve` covers. */
export const CURVE_STEP_MS = 2000;
/** A curve covers half an hour, so that the snapshots of an endless round stay small. */
export const MAX_CURVE_STEPS = 900;

/** The statistics, with a start for each count of `MatchStats` that they lack. */
export function withMatchStats(stats: Omit<Stats, keyof MatchStats>): Stats {
  const start = { received: 0, cancelled: 0, dug: 0, spike: 0, spikeAt: 0, bestSpike: 0, curve: [] };
  // A spread would give each game's statistics a shape of its own in V8, which is slow for a server's many games.
  return Object.assign(start, stats);
}

/** The rows of the spike that is running now, or 0. */
export function runningSpike({ stats, time }: Game): number {
  return time - stats.spikeAt <= SPIKE_GAP_MS ? stats.spike : 0;
}

export function extendSpike(game: Game, attack: number): void {
  const { stats } = game;
  stats.spike = runningSpike(game) + attack;
  stats.spikeAt = game.time;
  stats.bestSpike = Math.max(stats.bestSpike, stats.spike);
}

export function extendCurve(game: Game): void {
  const { curve, attack } = game.stats;
  const step = Math.floor(game.time / CURVE_STEP_MS);
  if (step >= MAX_CURVE_STEPS) return;
  while (curve.length < step) curve.push(curve.at(-1) ?? 0);
  curve[step] = game.mode.battle ? attack : game.score;
}
