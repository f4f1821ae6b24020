import { cellsOf, isLoss } from '../../game/index.ts';
import { MAX_CLEAR_ROWS } from '../solver/index.ts';
import type { PlayedWell, Turn } from './turns.ts';

/** A purpose that lies beyond the previews, where a search would take its placements for mistakes. */
export type Purpose = { kind: 'opener'; opener: string } | { kind: 'perfectSetup' | 'spinSetup' | 'finish' };

/** What the rest of a game tells about one turn. It can only speak for a move, and never against it. */
export interface Sequel {
  purpose: Purpose | null;
  /** The pieces from this one to the goal or the end of the time, if the game got there. */
  piecesLeft: number | null;
}

/** The pieces that a perfect clear of six rows takes, and those that a slot for a T-spin triple is built with. */
const SETUP_PIECES = { perfect: 15, spin: 10 };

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

/** The turns whose pieces are the walls and the roof of the T-spin triple at `end`. */
function spinSetupOf(turns: readonly Turn[], end: number): number[] {
  const { x, y } = turns[end].played.piece;
  // The T comes in from two rows above its box, under a roof.
  let rows = [y, y + 1, y + 2, y + 3, y + 4];
  const setup: number[] = [];
  for (let n = end - 1; n >= Math.max(0, end - SETUP_PIECES.spin); n--) {
    const { played, cleared, risen } = turns[n];
    rows = rows.map((row) => cleared.reduce((at, gone) => (at >= gone ? at + 1 : at), row - risen));
    if (cellsOf(played.piece).some((cell) => Math.abs(cell[0] - x - 1) <= 1 && rows.includes(cell[1])))
      setup.push(n);
  }
  return setup;
}

export function sequelsOf({ turns, last }: PlayedWell): Sequel[] {
  const finished = last.end !== null && !isLoss(last.end);
  const sequels = turns.map(
    (_, n): Sequel => ({ purpose: null, piecesLeft: finished ? turns.length - n : null }),
  );
  const explain = (indexes: number[], purpose: Purpose) => {
    for (const n of indexes) sequels[n].purpose ??= purpose;
  };
  for (const [n, { lock, played }] of turns.entries()) {
    if (lock.perfect) explain(perfectSetupOf(turns, n), { kind: 'perfectSetup' });
    if (played.spin === 'full' && lock.lines === 3) explain(spinSetupOf(turns, n), { kind: 'spinSetup' });
  }
  return sequels;
}
