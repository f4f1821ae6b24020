/** Rises whenever the same setup and commands would give a different game. */
export const ENGINE_VERSION = 1;

/** Rows of garbage that a lock makes. Lists go by lines cleared, and their last entry holds from there on. */
export interface AttackTable {
  clears: number[];
  spins: number[];
  minis: number[];
  /** By combo. */
  combos: number[];
  backToBack: number;
  perfect: number;
}

export const RULE_SET_NAMES = ['modern', 'steady', 'classic', 'arena'] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];
export const SPIN_RULES = ['fullAndMini', 'allFull', 'none'] as const;
export const SCORINGS = ['bonuses', 'linesAndAttack', 'plain'] as const;
export const RECIPIENTS = ['target', 'everyone'] as const;

export interface Rules {
  /** The set that these rules started from. */
  name: RuleSetName;
  /** Microseconds per row, by level. The last entry holds from there on, and 0 is instant. */
  fallTimes: number[];
  /** Milliseconds. */
  lockTime: number;
  /** Null for unlimited. */
  lockResets: number | null;
  previews: number;
  spins: (typeof SPIN_RULES)[number];
  scoring: (typeof SCORINGS)[number];
  attack: AttackTable | null;
  sendTo: (typeof RECIPIENTS)[number];
  /** Whether an attack first cancels the attacker's own waiting garbage. */
  cancels: boolean;
}

const BONUS_ATTACK: AttackTable = {
  clears: [0, 0, 1, 2, 4],
  spins: [0, 2, 4, 6],
  minis: [0, 0, 1],
  combos: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  backToBack: 1,
  perfect: 10,
};

export const ATTACK_TABLE_NAMES = ['bonus', 'royale', 'lines'] as const;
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
};

/** Whether no value of the rule set has been overridden. */
export function isStandard(rules: Rules): boolean {
  const standard = RULE_SETS[rules.name];
  const keys = [...Object.keys(standard), ...Object.keys(BONUS_ATTACK)];
  return JSON.stringify(rules, keys) === JSON.stringify(standard, keys);
}

/** Reads a list whose last entry holds from there on. */
export function entryAt(list: readonly number[], index: number): number {
  return list[Math.min(index, list.length - 1)];
}
