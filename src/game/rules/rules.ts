import type { RotationSystemName } from './kicks.ts';
import type { Spin, SpinRuleName } from './spins.ts';

/** Rises whenever the same setup and commands would give another game or checksum. See formats/upgrade.ts. */
export const ENGINE_VERSION = 2;

export const RULE_SET_NAMES = ['modern', 'steady', 'classic', 'arena', 'league'] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];
export const SCORINGS = ['bonuses', 'linesAndAttack', 'plain'] as const;
export const RECIPIENTS = ['target', 'everyone'] as const;

/** The most rows that one attack can have. */
export const MAX_ATTACK = 1_000_000;

/** Rows of garbage that a lock makes. Lists go by lines cleared, and their last entry holds from there on. */
export interface AttackTable {
  clears: number[];
  spins: number[];
  minis: number[];
  /** Rows that are added, by combo. */
  combos: number[];
  backToBack: number;
  perfect: number;
  /** The percentage that each step of a combo adds to the attack. */
  comboPercent?: number;
  /** The least that a clear attacks with, by combo, in thousandths of a row. */
  comboFloors?: number[];
  /** Rows that are added when a quad or a spin clears garbage. */
  garbageBonus?: number;
  /** Whether a perfect clear's rows are an attack of their own, with their own hole. */
  perfectAlone?: boolean;
}

/** Points at level 1. Lists go by lines cleared, and their last entry holds from there on. */
export interface PointTable {
  /** A lock that is no spin and clears nothing never scores. */
  clears: Record<Spin, number[]>;
  perfects: number[];
  backToBackPerfectQuad: number;
  /** The percentage that back-to-back adds to a clear. */
  backToBackPercent: number;
  /** Points for each step of a combo. */
  combo: number;
  /** Points for each row that a piece is dropped. */
  softDrop: number;
  hardDrop: number;
}

/** What makes a battle harder in steps until it ends. Times are in milliseconds. */
export interface SuddenDeath {
  from: number;
  /** The length of a step. Each one halves the fall time. */
  step: number;
  /** The percentage that each step adds to every attack. */
  attackPercent: number;
  solidRowsFrom: number;
  solidRowEvery: number;
}

/** A value that grows steadily once a game has lasted `from` milliseconds. Practice has no ramps. */
export interface Ramp {
  from: number;
  /** The thousandths that it gains each second. */
  gain: number;
}

/** The rules that a rule set may leave out. `RULE_DEFAULTS` has the value that each then takes. */
export interface OptionalRules {
  rotation: RotationSystemName;
  points: PointTable;
  linesPerLevel: number;
  /** The most rows of garbage that Dig shows at once. */
  digRowsShowing: number;
  /** Milliseconds that an attack waits in the meter. */
  garbageDelay: number;
  /** The most rows that rise at one lock. */
  garbageCap: number;
  /** A cap on `lockResets` in a battle, so that nobody can stall. */
  battleLockResets: number;
  suddenDeath: SuddenDeath | null;
  /** Adds to gravity, in rows a second. */
  gravityRamp: Ramp | null;
  /** Adds to a factor on all attack, which starts at 1. */
  attackRamp: Ramp | null;
  /** Whether a perfect clear extends the streak, as a quad does. */
  perfectExtendsStreak: boolean;
  /** A clear that ends a streak of at least this length sends the streak minus 1 as a surge. */
  surgeFrom: number | null;
  /** For this many pieces, an attack cancels double while at least as many rows wait as the player has sent. */
  openerPieces: number;
  /** Whether a piece that locks wholly above the visible rows loses the game. */
  lockOut: boolean;
  /** Whether, after a clear, a piece whose spawn is blocked enters at the first free row above it. */
  liftsSpawn: boolean;
}

export interface Rules extends Partial<OptionalRules> {
  /** The set that these rules started from. */
  name: RuleSetName;
  /** Microseconds per row, by level. The last entry holds from there on, and 0 is instant. */
  fallTimes: number[];
  /** Milliseconds that a piece rests before it locks. */
  lockTime: number;
  /** How often a move may restart the lock time, or null for no limit. */
  lockResets: number | null;
  previews: number;
  spins: SpinRuleName;
  scoring: (typeof SCORINGS)[number];
  attack: AttackTable | null;
  sendTo: (typeof RECIPIENTS)[number];
  /** Whether an attack first cancels the attacker's own waiting garbage. */
  cancels: boolean;
}

export type CompleteRules = Rules & OptionalRules;

/** A new rule's default is what the engine did without it, so that stored games need no upgrade. */
export const RULE_DEFAULTS = {
  rotation: 'srs',
  points: {
    clears: { none: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] },
    perfects: [0, 800, 1200, 1800, 2000],
    backToBackPerfectQuad: 3200,
    backToBackPercent: 50,
    combo: 50,
    softDrop: 1,
    hardDrop: 2,
  },
  linesPerLevel: 10,
  digRowsShowing: 10,
  garbageDelay: 500,
  garbageCap: 8,
  battleLockResets: 15,
  suddenDeath: {
    from: 120_000,
    step: 20_000,
    attackPercent: 25,
    solidRowsFrom: 300_000,
    solidRowEvery: 1000,
  },
  gravityRamp: null,
  attackRamp: null,
  perfectExtendsStreak: false,
  surgeFrom: null,
  openerPieces: 0,
  lockOut: true,
  liftsSpawn: false,
} satisfies OptionalRules;

/** The rules with a default in place of each one that they leave out. */
export function completeRules(rules: Rules): CompleteRules {
  const given = Object.entries(rules).filter(([, value]) => value !== undefined);
  // Spreading two objects gives each result a shape of its own in V8, which makes every read of a rule slow.
  return Object.fromEntries([...Object.entries(RULE_DEFAULTS), ...given]) as CompleteRules;
}

/** Reads a list whose last entry holds from there on. */
export function entryAt(list: readonly number[], index: number): number {
  return list[Math.min(index, list.length - 1)];
}
