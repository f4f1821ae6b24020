import { attacksOf, type Clear, kindOf, pointsOf, streakAfter, surgeOf } from '../rules/clears.ts';
import { judgeSpin } from '../rules/spins.ts';
import type { ClearedRow } from '../rules/well.ts';
import { attackFactor } from './escalation.ts';
import { handicapped } from './handicap.ts';
import { extendSpike } from './match-stats.ts';
import type { Game } from './state.ts';

const NO_ATTACKS: readonly number[] = [];

export interface LockScore {
  clear: Clear;
  points: number;
  /** The rows of each attack that the lock makes, and their sum. */
  attacks: readonly number[];
  attack: number;
}

const PLAIN_LOCK: LockScore = {
  clear: { lines: 0, spin: 'none', backToBack: false, combo: -1, perfect: false, garbage: false },
  points: 0,
  attacks: NO_ATTACKS,
  attack: 0,
};

export function sumOf(list: readonly number[]): number {
  let sum = 0;
  for (let n = 0; n < list.length; n++) sum += list[n];
  return sum;
}

export function scoreDrop(game: Game, pointsPerRow: number, rows: number): void {
  if (game.rules.scoring !== 'linesAndAttack') game.score += pointsPerRow * rows;
}

/** Moves the combo and the streak on, and names what the lock achieved. */
export function judgeLock(game: Game, rows: readonly ClearedRow[]): Clear {
  const { rules } = game;
  const lines = rows.length;
  const spin = judgeSpin(rules, game.spin, lines);
  const perfect = lines > 0 && game.well.height === 0;
  const streak = streakAfter(rules, game.streak, spin, lines, perfect);
  const backToBack = streak > game.streak && streak > 1;
  let dug = 0;
  for (let n = 0; n < lines; n++) if (rows[n].cells.includes('G')) dug++;
  const garbage = dug > 0 && !!rules.attack?.garbageBonus;
  game.stats.dug += dug;
  game.streak = streak;
  game.combo = lines > 0 ? game.combo + 1 : -1;
  return { lines, spin, backToBack, combo: game.combo, perfect, garbage };
}

function scoreAchievement(game: Game, rows: readonly ClearedRow[]): LockScore {
  const { rules } = game;
  const charge = surgeOf(rules, game.streak);
  const clear = judgeLock(game, rows);
  const attacks =
    rules.attack && clear.lines > 0
      ? handicapped(game, attacksOf(rules.attack, clear, game.streak === 0 ? charge : 0, attackFactor(game)))
      : NO_ATTACKS;
  const attack = sumOf(attacks);
  const points = pointsOf(rules, clear, game.level, attack);
  countLock(game, clear, points, attack);
  return { clear, points, attacks, attack };
}

export function countLock(game: Game, clear: Clear, points: number, attack: number): void {
  const { stats } = game;
  game.score += points;
  game.lines += clear.lines;
  stats.attack += attack;
  if (attack > 0) extendSpike(game, attack);
  stats.longestCombo = Math.max(stats.longestCombo, clear.combo);
  if (clear.perfect) stats.perfects++;
  const kind = kindOf(clear);
  if (kind) (clear.backToBack ? stats.backToBacks : stats.clears)[kind]++;
}

/** Adds a lock that cleared `rows` to the score and the counts, and returns what it was worth. */
export function scoreLock(game: Game, rows: readonly ClearedRow[]): LockScore {
  game.pieces++;
  if (rows.length > 0 || game.spin !== 'none') return scoreAchievement(game, rows);
  game.combo = -1;
  return PLAIN_LOCK;
}
