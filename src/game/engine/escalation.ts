import { UNSCALED } from '../rules/clears.ts';
import { entryAt, type Ramp } from '../rules/rules.ts';
import type { Game } from './state.ts';

// How a game grows harder with time: by the steps of sudden death, or by ramps.

function suddenDeathSteps({ rules: { suddenDeath }, time, mode }: Game): number {
  if (!suddenDeath || time < suddenDeath.from || !mode.battle) return 0;
  return 1 + Math.floor((time - suddenDeath.from) / suddenDeath.step);
}

/** What a ramp has gained by now, in millionths. */
function rampGain({ time, mode }: Game, ramp: Ramp | null): number {
  if (!ramp || time <= ramp.from || mode.sandbox) return 0;
  return ramp.gain * (time - ramp.from);
}

function fallTimeBeforeRamp(game: Game): number {
  const halvings = suddenDeathSteps(game);
  return halvings > 30 ? 0 : entryAt(game.rules.fallTimes, game.level - 1) >> halvings;
}

export function hasInstantGravity(game: Game): boolean {
  return game.gravity && fallTimeBeforeRamp(game) === 0;
}

/** Microseconds that a piece takes to fall one row now. 0 is instant, which no ramp ever reaches. */
export function fallTime(game: Game): number {
  const time = fallTimeBeforeRamp(game);
  const gain = rampGain(game, game.rules.gravityRamp);
  if (gain === 0 || time === 0) return time;
  const rowsPerSecond = 1_000_000 / time + gain / 1_000_000;
  return Math.max(1, Math.round(1_000_000 / rowsPerSecond));
}

/** The factor on every attack now, in millionths. */
export function attackFactor(game: Game): number {
  const percent = suddenDeathSteps(game) * (game.rules.suddenDeath?.attackPercent ?? 0);
  return UNSCALED + (UNSCALED / 100) * percent + rampGain(game, game.rules.attackRamp);
}

export function lockResetsAllowed({ rules, mode }: Game): number {
  const allowed = rules.lockResets ?? Number.POSITIVE_INFINITY;
  return mode.battle ? Math.min(allowed, rules.battleLockResets) : allowed;
}
