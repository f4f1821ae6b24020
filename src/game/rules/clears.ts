import { type AttackTable, type CompleteRules, entryAt, MAX_ATTACK, type Rules } from './rules.ts';
import type { Spin } from './spins.ts';

// What a lock is worth. These functions know no game, so the bot's search uses them too.

/** What a lock achieved. */
export interface Clear {
  lines: number;
  spin: Spin;
  backToBack: boolean;
  /** 0 for the first clear of a run, and -1 for a lock that clears nothing. */
  combo: number;
  perfect: boolean;
  /** Whether one of the cleared rows held garbage. Only a table's `garbageBonus` needs this. */
  garbage?: boolean;
}

export const CLEAR_KINDS = [
  'single',
  'double',
  'triple',
  'quad',
  'spinMini',
  'spinSingle',
  'spinDouble',
  'spinTriple',
] as const;
export type ClearKind = (typeof CLEAR_KINDS)[number];

const PLAIN_KINDS: ClearKind[] = ['single', 'double', 'triple', 'quad'];
const SPIN_KINDS: ClearKind[] = ['spinSingle', 'spinDouble', 'spinTriple'];

/** The results panel's name for a lock, if it has one. A mini is counted whether or not it clears. */
export function kindOf({ spin, lines }: Pick<Clear, 'spin' | 'lines'>): ClearKind | null {
  if (spin === 'mini') return 'spinMini';
  if (lines === 0) return null;
  const kinds = spin === 'full' ? SPIN_KINDS : PLAIN_KINDS;
  return kinds[Math.min(lines, kinds.length) - 1];
}

/** The run of quads and spin clears after a lock. A lock that makes it longer than 1 is back-to-back. */
export function streakAfter(
  rules: Rules,
  streak: number,
  spin: Spin,
  lines: number,
  perfect = false,
): number {
  if (lines === 0) return spin !== 'none' && rules.spins === 'allFull' ? streak + 1 : streak;
  return lines >= 4 || spin !== 'none' || (perfect && rules.perfectExtendsStreak) ? streak + 1 : 0;
}

/** The rows that a clear would send as a surge if it ended a streak of this length. */
export function surgeOf({ surgeFrom }: Rules, streak: number): number {
  return surgeFrom && streak >= surgeFrom ? streak - 1 : 0;
}

/** A factor on attack, in millionths. Whole numbers keep the rounding exact. */
export const UNSCALED = 1_000_000;

function scaled(thousandths: number, factor: number): number {
  return Math.floor((thousandths * factor) / (1000 * UNSCALED));
}

/** The rows of a clear's own attack: without a surge, and without a perfect clear that attacks alone. */
function mainAttack(table: AttackTable, clear: Clear, factor: number): number {
  const { lines, spin, combo } = clear;
  const base = spin === 'full' ? table.spins : spin === 'mini' ? table.minis : table.clears;
  const rows =
    entryAt(base, lines) + entryAt(table.combos, combo) + (clear.backToBack ? table.backToBack : 0);
  let thousandths = rows * (1000 + 10 * (table.comboPercent ?? 0) * combo);
  if (table.comboFloors) thousandths = Math.max(thousandths, entryAt(table.comboFloors, combo));
  if (clear.perfect && !table.perfectAlone) thousandths += 1000 * table.perfect;
  const bonus = clear.garbage && (lines >= 4 || spin !== 'none') ? (table.garbageBonus ?? 0) : 0;
  return scaled(thousandths, factor) + bonus;
}

function perfectAttack(table: AttackTable, clear: Clear, factor: number): number {
  return clear.perfect && table.perfectAlone ? scaled(1000 * table.perfect, factor) : 0;
}

/** All the rows that a clear attacks with, apart from a surge. */
export function attackOf(table: AttackTable | null, clear: Clear, factor = UNSCALED): number {
  if (!table || clear.lines === 0) return 0;
  return mainAttack(table, clear, factor) + perfectAttack(table, clear, factor);
}

/** The rows of each separate attack that a clear makes, in the order in which they leave. */
export function attacksOf(table: AttackTable, clear: Clear, surge: number, factor: number): number[] {
  const attacks: number[] = [];
  const add = (rows: number) => rows > 0 && attacks.push(Math.min(rows, MAX_ATTACK));
  if (surge > 0) {
    const rows = scaled(1000 * surge, factor);
    const third = Math.round(rows / 3);
    for (const part of [third, third, rows - 2 * third]) add(part);
  }
  add(mainAttack(table, clear, factor));
  add(perfectAttack(table, clear, factor));
  return attacks;
}

export function pointsOf(
  { scoring, points }: CompleteRules,
  clear: Clear,
  level: number,
  attack: number,
): number {
  if (scoring === 'linesAndAttack') return clear.lines + attack;
  const combo = points.combo * Math.max(0, clear.combo);
  if (scoring === 'plain') return entryAt(points.clears.none, clear.lines) * level + combo;

  let total = entryAt(points.clears[clear.spin], clear.lines);
  if (clear.backToBack) total += Math.floor((total * points.backToBackPercent) / 100);
  if (clear.perfect) {
    const best = clear.backToBack && clear.lines >= 4;
    total += best ? points.backToBackPerfectQuad : entryAt(points.perfects, clear.lines);
  }
  return (total + combo) * level;
}
