import { UNSCALED } from '../rules/clears.ts';
import { MODES } from '../rules/modes.ts';
import { entryAt, type Ramp } from '../rules/rules.ts';
import type { Game } from './state.ts';

// How a game grows harder with time: by the steps of sudden death, or by ramps.

function suddenDeathSteps({ rules: { suddenDeath }, time, setup }: Game): number {
  if (!suddenDeath || time < suddenDeath.from || !MODES[setup.mode].battle) return 0;
  return 1 + Math.floor((time - suddenDeath.from) / suddenDeath.step);
}

/** What a ramp has gained by now, in millionths. */
function rampGain({ time, setup }: Game, ramp: Ramp | null): number {
  if (!ramp || time <= ramp.from || MODES[setup.mode].sandbox) return 0;
  return ramp.gain * (time - ramp.from);
}

/** Microseconds that a piece takes to fall one row now. 0 is instant. */
export function fallTime(game: Game): number {
  const halvings = suddenDeathSteps(game);
  const time = halvings > 30 ? 0 : entryAt(game.rules.fallTimes, game.level - 1) >> halvings;
  const gain = rampGain(game, game.rules.gravityRamp);
  if (gain === 0 || time === 0) return time;
  const rowsPerSecond = 1_000_000 / time + gain / 1_000_000;
  return Math.round(1_000_000 / rowsPerSecond);
}

/** The factor on every attack now, in millionths. */
export function attackFactor(game: Game): number {
  const percent = suddenDeathSteps(game) * (game.rules.suddenDeath?.attackPercent ?? 0);
  return UNSCALED + (UNSCALED / 100) * percent + rampGain(game, game.rules.attackRamp);
}

export function lockResetsAllowed({ rules, setup }: Game): number {
  const allowed = rules.lockResets ?? Number.POSITIVE_INFINITY;
  return MODES[setup.mode].battle ? Math.min(allowed, rules.battleLockResets) : allowed;
}
