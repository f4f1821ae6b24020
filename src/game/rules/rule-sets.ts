import { type AttackTable, completeRules, type RuleSetName, type Rules } from './rules.ts';
import { sameData } from './same-data.ts';

const BONUS_ATTACK: AttackTable = {
  clears: [0, 0, 1, 2, 4],
  spins: [0, 2, 4, 6],
  minis: [0, 0, 1],
  combos: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  backToBack: 1,
  perfect: 10,
};

export const ATTACK_TABLE_NAMES = ['bonus', 'royale', 'lines', 'multiplier'] as const;
export type AttackTableName = (typeof ATTACK_TABLE_NAMES)[number];

export const ATTACK_TABLES: Record<AttackTableName, AttackTable> = {
  /** Puyo Puyo Tetris's numbers, except that a perfect clear adds to the attack. */
  bonus: BONUS_ATTACK,
  /** Tetris 99's numbers. */
  royale: { ...BONUS_ATTACK, combos: [0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5], perfect: 4 },
  lines: {
    clears: [0, 0, 1, 2, 3],
    spins: [0, 0, 1, 2],
    minis: [0, 0, 1],
    combos: [0],
    backToBack: 0,
    perfect: 0,
  },
  /** TETR.IO's numbers, in which a combo multiplies the attack. */
  multiplier: {
    clears: [0, 0, 1, 2, 4],
    spins: [0, 2, 4, 6, 10],
    minis: [0, 0, 1, 2, 10],
    combos: [0],
    backToBack: 1,
    perfect: 5,
    comboPercent: 25,
    // ln(1 + 1.25 × combo) from combo 2, written out because browsers disagree on the last digits of Math.log.
    comboFloors: [
      0, 0, 1252, 1558, 1791, 1981, 2140, 2277, 2397, 2505, 2602, 2691, 2772, 2847, 2917, 2983, 3044, 3102,
      3157, 3208, 3258, 3305, 3349, 3392, 3433, 3473, 3511, 3548, 3583, 3617, 3650, 3682, 3713, 3743, 3772,
      3801, 3828, 3855, 3881, 3907, 3931, 3956, 3979, 4002,
    ],
    garbageBonus: 1,
    perfectAlone: true,
  },
};

// Fall times are written out because browsers disagree on the last digits of Math.pow.
const MODERN: Rules = {
  name: 'modern',
  // (0.8 - 0.007(level - 1))^(level - 1) seconds, and instant from level 19.
  fallTimes: [
    1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218, 18153, 11439,
    7059, 4264, 2520, 1457, 0,
  ],
  lockTime: 500,
  lockResets: 15,
  previews: 5,
  spins: 'fullAndMini',
  scoring: 'bonuses',
  attack: ATTACK_TABLES.bonus,
  sendTo: 'target',
  cancels: true,
};

const CLASSIC: Rules = {
  ...MODERN,
  name: 'classic',
  // max(70, 800 × 0.86^(level - 1)) milliseconds.
  fallTimes: [
    800000, 688000, 591680, 508845, 437607, 376342, 323654, 278342, 239374, 205862, 177041, 152255, 130940,
    112608, 96843, 83285, 71625, 70000,
  ],
  previews: 1,
  spins: 'none',
  scoring: 'plain',
  attack: null,
};

export const RULE_SETS: Record<RuleSetName, Rules> = {
  modern: MODERN,
  steady: {
    ...MODERN,
    name: 'steady',
    fallTimes: [500000],
    lockResets: null,
    previews: 6,
    spins: 'allFull',
    scoring: 'linesAndAttack',
  },
  classic: CLASSIC,
  arena: { ...CLASSIC, name: 'arena', attack: ATTACK_TABLES.lines, sendTo: 'everyone', cancels: false },
  league: {
    ...MODERN,
    name: 'league',
    // 1.2 rows a second.
    fallTimes: [833333],
    spins: 'allMini',
    attack: ATTACK_TABLES.multiplier,
    rotation: 'srsPlus',
    garbageDelay: 333,
    suddenDeath: null,
    gravityRamp: { from: 120_000, gain: 210 },
    attackRamp: { from: 180_000, gain: 8 },
    perfectExtendsStreak: true,
    surgeFrom: 5,
    openerPieces: 14,
    lockOut: false,
    liftsSpawn: true,
  },
};

/** Whether no value of the rule set has been overridden. */
export function isStandard(rules: Rules): boolean {
  return sameData(completeRules(rules), completeRules(RULE_SETS[rules.name]));
}
