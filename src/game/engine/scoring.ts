import type { Spin } from '../rules/rotation.ts';
import { type AttackTable, entryAt, type Rules } from '../rules/rules.ts';
import type { Clear } from './events.ts';
import type { ClearKind, Game } from './state.ts';
import { suddenDeathSteps } from './sudden-death.ts';

const CLEAR_POINTS: Record<Spin, number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_PERFECT_QUAD_POINTS = 3200;
const COMBO_POINTS = 50;
export const DROP_POINTS = { soft: 1, hard: 2 };

/** What the rule set makes of a spin that the corners allow. */
export function judgeSpin(rules: Rules, spin: Spin, lines: number): Spin {
  if (spin === 'none' || rules.spins === 'none') return 'none';
  if (rules.spins === 'allFull') return lines > 0 ? 'full' : 'mini';
  return spin;
}

/** The run of quads and T-spin clears after a lock. A lock that makes it longer than 1 is back-to-back. */
export function streakAfter(rules: Rules, streak: number, spin: Spin, lines: number): number {
  if (lines > 0) return lines >= 4 || spin !== 'none' ? streak + 1 : 0;
  return spin !== 'none' && rules.spins === 'allFull' ? streak + 1 : streak;
}

export function attackOf(table: AttackTable | null, clear: Clear): number {
  if (!table || clear.lines === 0) return 0;
  const base = clear.spin === 'full' ? table.spins : clear.spin === 'mini' ? table.minis : table.clears;
  return (
    entryAt(base, clear.lines) +
    entryAt(table.combos, clear.combo) +
    (clear.backToBack ? table.backToBack : 0) +
    (clear.perfect ? table.perfect : 0)
  );
}

function pointsOf(rules: Rules, clear: Clear, level: number, attack: number): number {
  if (rules.scoring === 'linesAndAttack') return clear.lines + attack;
  const combo = COMBO_POINTS * Math.max(0, clear.combo);
  if (rules.scoring === 'plain') return entryAt(CLEAR_POINTS.none, clear.lines) * level + combo;

  let points = entryAt(CLEAR_POINTS[clear.spin], clear.lines);
  if (clear.backToBack) points += points / 2;
  if (clear.perfect) {
    const best = clear.backToBack && clear.lines >= 4;
    points += best ? BACK_TO_BACK_PERFECT_QUAD_POINTS : entryAt(PERFECT_POINTS, clear.lines);
  }
  return (points + combo) * level;
}

const PLAIN_KINDS: ClearKind[] = ['single', 'double', 'triple', 'quad'];
const SPIN_KINDS: ClearKind[] = ['spinSingle', 'spinDouble', 'spinTriple'];

/** The results panel's name for a lock, if it has one. A mini is counted whether or not it clears. */
export function kindOf({ spin, lines }: Pick<Clear, 'spin' | 'lines'>): ClearKind | null {
  if (spin === 'mini') return 'spinMini';
  if (lines === 0) return null;
  const kinds = spin === 'full' ? SPIN_KINDS : PLAIN_KINDS;
  return kinds[Math.min(lines, kinds.length) - 1];
}

export function scoreDrop(game: Game, pointsPerRow: number, rows: number): void {
  if (game.setup.rules.scoring !== 'linesAndAttack') game.score += pointsPerRow * rows;
}

/** Moves the combo and the streak on, and names what the lock achieved. */
export function judgeLock(game: Game, lines: number): Clear {
  const { rules } = game.setup;
  const spin = judgeSpin(rules, game.spin, lines);
  const streak = streakAfter(rules, game.streak, spin, lines);
  const backToBack = streak > game.streak && streak > 1;
  game.streak = streak;
  game.combo = lines > 0 ? game.combo + 1 : -1;
  return { lines, spin, backToBack, combo: game.combo, perfect: lines > 0 && game.well.height === 0 };
}

/** Adds a lock to the score and the counts, and returns what it was worth. */
export function scoreLock(game: Game, clear: Clear): { points: number; attack: number } {
  const { stats, setup } = game;
  const attack = (attackOf(setup.rules.attack, clear) * (4 + suddenDeathSteps(game))) >> 2;
  const points = pointsOf(setup.rules, clear, game.level, attack);
  game.score += points;
  game.lines += clear.lines;
  game.pieces++;
  stats.attack += attack;
  stats.longestCombo = Math.max(stats.longestCombo, clear.combo);
  if (clear.perfect) stats.perfects++;
  const kind = kindOf(clear);
  if (kind) (clear.backToBack ? stats.backToBacks : stats.clears)[kind]++;
  return { points, attack };
}
