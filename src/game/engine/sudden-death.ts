import { MODES } from '../rules/modes.ts';
import type { Game } from './state.ts';

/** What makes every Versus round end. Times are in milliseconds. */
export const SUDDEN_DEATH = {
  from: 120_000,
  step: 20_000,
  solidRowsFrom: 300_000,
  solidRowEvery: 1000,
  lockResets: 15,
};

/** Each step halves the fall time and adds a quarter to every attack. */
export function suddenDeathSteps(game: Game): number {
  if (game.time < SUDDEN_DEATH.from || !MODES[game.setup.mode].battle) return 0;
  return 1 + Math.floor((game.time - SUDDEN_DEATH.from) / SUDDEN_DEATH.step);
}

export function lockResetsAllowed(game: Game): number {
  const allowed = game.setup.rules.lockResets ?? Number.POSITIVE_INFINITY;
  return MODES[game.setup.mode].battle ? Math.min(allowed, SUDDEN_DEATH.lockResets) : allowed;
}
