import { cellsOf, isLoss, type Piece, type Point, shifted } from '../../game/index.ts';
import { openerInTheMaking } from '../drills/openers.ts';
import { MAX_CLEAR_ROWS } from '../solver/index.ts';
import type { PlayedWell, Turn } from './turns.ts';

/** A purpose that lies beyond the previews, where a search would take its placements for mistakes. */
export type Purpose = 'opener' | 'perfectSetup' | 'spinSetup' | 'finish';

/** What the rest of a game tells about one turn. It can excuse a move, but is never held against it. */
export interface Sequel {
  purpose: Purpose | null;
  /** Whether the piece became the roof of a T-spin double. */
  roofsSpin?: boolean;
  /** The pieces from this one to the goal or the end of the time, if the game got there. */
  piecesLeft: number | null;
}

/** The most pieces in an opener, in a perfect clear of six rows, and in the slot of a T-spin. */
const SETUP_PIECES = { opener: 28, perfect: 15, spin: 10 };

function isLow({ played }: Turn): boolean {
  return cellsOf(played.piece).every(([, y]) => y < MAX_CLEAR_ROWS);
}

/** The turns that built the perfect clear at `end`, that one included. */
function perfectSetupOf(turns: readonly Turn[], end: number): number[] {
  const setup = [end];
  for (let n = end - 1; n >= 0 && setup.length < SETUP_PIECES.perfect; n--) {
    if (turns[n].lock.perfect || turns[n].risen > 0 || !isLow(turns[n])) break;
    setup.push(n);
  }
  return setup;
}

/** The turns before `end` whose pieces have a cell on one of these, which lie in the well of `end`. */
function buildersOf(turns: readonly Turn[], end: number, cells: readonly Point[]): number[] {
  let wanted = cells;
  const builders: number[] = [];
  for (let n = end - 1; n >= Math.max(0, end - SETUP_PIECES.spin); n--) {
    const { played, cleared, risen } = turns[n];
    wanted = wanted.map(([x, y]) => [x, cleared.reduce((at, gone) => (at >= gone ? at + 1 : at), y - risen)]);
    if (cellsOf(played.piece).some(([x, y]) => wanted.some((cell) => cell[0] === x && cell[1] === y)))
      builders.push(n);
  }
  return builders;
}

/** Cells at some heights above the corner of a T's box, in each of the box's three columns. */
function around({ x, y }: Piece, heights: number[]): Point[] {
  return heights.flatMap((dy) => [0, 1, 2].map((dx): Point => [x + dx, y + dy]));
}

/** The turns from `start` on that follow a known opener. Garbage that rises lifts the whole shape. */
function openerOf(turns: readonly Turn[], start: number): number[] {
  const placed: Piece[] = [];
  let risen = 0;
  for (const turn of turns.slice(start, start + SETUP_PIECES.opener)) {
    const piece = shifted(turn.played.piece, 0, -risen);
    if (!openerInTheMaking([...placed, piece])) break;
    placed.push(piece);
    risen += turn.risen;
  }
  return placed.map((_, n) => start + n);
}

export function sequelsOf({ setup, turns, last }: PlayedWell): Sequel[] {
  const finished = last.end !== null && !isLoss(last.end);
  const sequels = turns.map(
    (_, n): Sequel => ({ purpose: null, piecesLeft: finished ? turns.length - n : null }),
  );
  const explain = (indexes: number[], purpose: Purpose) => {
    for (const n of indexes) sequels[n].purpose ??= purpose;
  };
  if (!setup.position?.board.length && last.mode.goal?.counts !== 'dug')
    explain(openerOf(turns, 0), 'opener');
  for (const [n, { lock, played }] of turns.entries()) {
    if (lock.perfect) explain(openerOf(turns, n + 1), 'opener');
    if (lock.perfect) explain(perfectSetupOf(turns, n), 'perfectSetup');
    if (played.spin !== 'full') continue;
    // A triple's T comes in from two rows above its box, under a roof.
    if (lock.lines === 3) explain(buildersOf(turns, n, around(played.piece, [0, 1, 2, 3, 4])), 'spinSetup');
    if (lock.lines === 2)
      for (const roof of buildersOf(turns, n, around(played.piece, [2]))) sequels[roof].roofsSpin = true;
  }
  return sequels;
}
