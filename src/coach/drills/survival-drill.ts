import { MAX_SEED, type Random, RULE_SETS, randomBelow, WIDTH } from '../../game/index.ts';
import type { Exercise, TimedAttack } from '../exercises/exercise.ts';

/** Gravity stays at the first level, so that garbage is the only pressure. */
const RULES = { ...RULE_SETS.modern, fallTimes: RULE_SETS.modern.fallTimes.slice(0, 1) };
const MAX_ROWS = 4;

function underGravity(random: Random) {
  const position = { board: [], queue: '', hold: null };
  return { position, rules: RULES, gravity: true, seed: randomBelow(random, MAX_SEED) };
}

/** Attacks of one to four rows, which come at `rowsPerMinute` on average. */
export function timedExercise(seconds: number, rowsPerMinute: number, random: Random): Exercise {
  const until = seconds * 1000;
  const attacks: TimedAttack[] = [];
  for (let at = 0; at < until; ) {
    const rows = 1 + randomBelow(random, MAX_ROWS);
    at += Math.round((rows * 60_000) / rowsPerMinute);
    attacks.push({ at, rows, hole: randomBelow(random, WIDTH) });
  }
  return { ...underGravity(random), objectives: [{ kind: 'survive', until }], attacks };
}

export function returnedExercise(attack: number, returnPercent: number, random: Random): Exercise {
  return { ...underGravity(random), objectives: [{ kind: 'attack', count: attack }], returnPercent };
}
