import type { Choice } from '../../bot/index.ts';
import {
  type ClearKind,
  cellsOf,
  type Game,
  isFilled,
  kindOf,
  type LockEvent,
  type Point,
  place,
  VISIBLE_ROWS,
  type Well,
  waitingRows,
} from '../../game/index.ts';
import { aimOf } from './aims.ts';
import { gapsOf, holesOf, roughnessOf, sealedHolesOf, wellAfter } from './stack.ts';

export const REASON_KINDS = [
  'topOut',
  'missedPerfect',
  'missedSpin',
  'blockedWell',
  'coveredHole',
  'sealedHole',
  'buriedHole',
  'missedQuad',
  'tookGarbage',
  'brokeStreak',
  'spoiledSpin',
  'tooHigh',
  'deepGap',
  'rough',
  'lessAttack',
  'slower',
  'weaker',
] as const;
export type ReasonKind = (typeof REASON_KINDS)[number];

/** Why a move is worse than another, in terms that a player can check by looking. */
export interface Reason {
  kind: ReasonKind;
  /** The cells that it is about, in the well before the lock. */
  cells?: Point[];
  /** The cells, rows, lines or pieces that it counts. */
  count?: number;
  clear?: ClearKind;
}

/** A choice, and the locks of the best line that starts with it. */
export interface Branch {
  choice: Choice;
  locks: readonly LockEvent[];
}

interface Alternatives {
  game: Game;
  played: Branch;
  better: Branch;
}

/** A gap of this depth takes only an I, or is a well for quads. */
const DEEP_GAP_ROWS = 3;
/** A stack is in danger from this height. */
const DANGER_HEIGHT = VISIBLE_ROWS - 6;

const isSpin = ({ spin, lines }: LockEvent) => spin === 'full' && lines > 0;
const sumOf = ({ locks }: Branch, figure: 'lines' | 'attack') =>
  locks.reduce((sum, lock) => sum + lock[figure], 0);
const after = ({ well }: Game, { choice }: Branch) => wellAfter(well, choice.piece);

/** The empty cells that a choice puts under a roof for the first time, and that its own clear does not open. */
function newHolesOf(game: Game, branch: Branch): Point[] {
  if (branch.locks[0]?.lines && holesOf(after(game, branch)).length <= holesOf(game.well).length) return [];
  const placed: Well = structuredClone(game.well);
  place(placed, branch.choice.piece);
  const old = new Set(holesOf(game.well).map(String));
  return holesOf(placed).filter((hole) => !old.has(String(hole)));
}

/** Whether the better choice is a T-spin of two lines or more, and the move that was played leads to none soon. */
export function missedSpin({ played, better }: Pick<Alternatives, 'played' | 'better'>): Reason | null {
  const [lock] = better.locks;
  if (!lock || !isSpin(lock) || lock.lines < 2) return null;
  const keepsT = played.choice.piece.type !== 'T';
  if (played.locks.slice(0, keepsT ? undefined : 1).some((own) => isSpin(own) && own.lines >= lock.lines))
    return null;
  return { kind: 'missedSpin', clear: kindOf(lock) ?? undefined };
}

function coveredCells({ game, played, better }: Alternatives): Reason | null {
  const cells = newHolesOf(game, played);
  if (cells.length === 0 || cells.length <= newHolesOf(game, better).length) return null;
  const [well] = gapsOf(game.well, DEEP_GAP_ROWS);
  const inWell = cells.filter(([x]) => x === well?.x);
  // A well is a gap beside rows that lack nothing else.
  const isReady = ([x, y]: Point) => game.well.cells[y].every((cell, column) => cell !== '.' || column === x);
  if (inWell.filter(isReady).length >= 2) return { kind: 'blockedWell', cells: inWell };
  return { kind: 'coveredHole', cells, count: cells.length };
}

/** Cells under a ledge that a choice cuts off, where a piece could have been slid in. */
function sealedHole({ game, played, better }: Alternatives): Reason | null {
  const old = new Set(sealedHolesOf(game.well).map(String));
  const sealedBy = (branch: Branch) =>
    branch.locks[0]?.lines ? [] : sealedHolesOf(after(game, branch)).filter((hole) => !old.has(String(hole)));
  const cells = sealedBy(played);
  return cells.length > sealedBy(better).length ? { kind: 'sealedHole', cells } : null;
}

/** The top holes over which a choice stacks, if it clears nothing. */
function holesUnder({ well }: Game, { choice, locks }: Branch): Point[] {
  if (locks[0]?.lines) return [];
  const holes = holesOf(well);
  const top = Math.max(...holes.map(([, y]) => y));
  const columns = cellsOf(choice.piece).map(([x]) => x);
  return holes.filter(([x, y]) => y === top && columns.includes(x) && isFilled(well.masks, x, y + 1));
}

function buriedHole({ game, played, better }: Alternatives): Reason | null {
  const cells = holesUnder(game, played);
  return cells.length > 0 && holesUnder(game, better).length === 0 ? { kind: 'buriedHole', cells } : null;
}

function missedQuad({ played, better }: Alternatives): Reason | null {
  const misses = better.locks[0]?.lines === 4 && !played.locks.slice(0, 2).some((lock) => lock.lines === 4);
  return misses ? { kind: 'missedQuad' } : null;
}

function tookGarbage({ game, played, better }: Alternatives): Reason | null {
  const count = waitingRows(game);
  const blocks = ({ locks }: Branch) => Boolean(locks[0]?.lines);
  const threatens = count > 0 && game.well.height + count >= DANGER_HEIGHT;
  return threatens && blocks(better) && !blocks(played) ? { kind: 'tookGarbage', count } : null;
}

function brokeStreak({ game, played, better }: Alternatives): Reason | null {
  const breaks = ({ locks: [lock] }: Branch) => lock?.lines > 0 && lock.lines < 4 && lock.spin === 'none';
  const pays = aimOf(game) === 'attack' ? game.rules.attack?.backToBack : game.rules.scoring === 'bonuses';
  const matters = !game.mode.goal && pays && game.streak > 0;
  return matters && breaks(played) && !breaks(better) ? { kind: 'brokeStreak' } : null;
}

function spoiledSpin({ game, played, better }: Alternatives): Reason | null {
  const at = better.locks.findIndex(isSpin);
  if (at < 0 || game.mode.goal || played.locks.some(isSpin)) return null;
  return { kind: 'spoiledSpin', clear: kindOf(better.locks[at]) ?? undefined, count: at + 1 };
}

function tooHigh({ game, played, better }: Alternatives): Reason | null {
  const count = after(game, played).height;
  return count >= DANGER_HEIGHT && count > after(game, better).height ? { kind: 'tooHigh', count } : null;
}

function deepGap({ game, played, better }: Alternatives): Reason | null {
  if (played.locks[0]?.lines) return null;
  // The deepest gap is the well, which is wanted.
  const spare = (well: Well) => gapsOf(well, DEEP_GAP_ROWS).slice(1);
  const gaps = spare(after(game, played));
  if (gaps.length <= Math.max(spare(game.well).length, spare(after(game, better)).length)) return null;
  const old = gapsOf(game.well, DEEP_GAP_ROWS).map(({ x }) => x);
  const { x, floor, depth } =
    gapsOf(after(game, played), DEEP_GAP_ROWS).findLast((gap) => !old.includes(gap.x)) ?? gaps[0];
  return { kind: 'deepGap', cells: Array.from({ length: depth }, (_, n) => [x, floor + n]) };
}

function rough({ game, played, better }: Alternatives): Reason | null {
  const rougher = roughnessOf(after(game, played)) - roughnessOf(after(game, better));
  return rougher >= 2 ? { kind: 'rough' } : null;
}

function lessAttack({ game, played, better }: Alternatives): Reason | null {
  const count = sumOf(better, 'attack') - sumOf(played, 'attack');
  return aimOf(game) === 'attack' && count >= 2 ? { kind: 'lessAttack', count } : null;
}

function slower({ game, played, better }: Alternatives): Reason | null {
  const count = sumOf(better, 'lines') - sumOf(played, 'lines');
  const gains = game.mode.goal || sumOf(better, 'attack') >= sumOf(played, 'attack');
  return count > 0 && gains ? { kind: 'slower', count } : null;
}

/** From the plainest to the vaguest. */
const FINDERS = [
  missedSpin,
  coveredCells,
  sealedHole,
  missedQuad,
  tookGarbage,
  buriedHole,
  brokeStreak,
  tooHigh,
  deepGap,
  spoiledSpin,
  rough,
  lessAttack,
  slower,
];

export function reasonFor(alternatives: Alternatives): Reason {
  for (const find of FINDERS) {
    const reason = find(alternatives);
    if (reason) return reason;
  }
  return { kind: 'weaker' };
}
