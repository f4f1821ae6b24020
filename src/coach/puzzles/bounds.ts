import { countOf } from '../../bot/columns.ts';
import { FULL_ROW, type PieceType, WIDTH } from '../../game/index.ts';
import type { GoalName } from './puzzle.ts';
import { GARBAGE_BIT } from './request.ts';

// What a goal needs at the least, which lets a search skip most placements.

/** For the goals that count clears of one kind: the lines of one clear, and the piece that makes it. */
export const CLEARS: Partial<Record<GoalName, { lines: number; type: PieceType }>> = {
  quad: { lines: 4, type: 'I' },
  spinSingle: { lines: 1, type: 'T' },
  spinDouble: { lines: 2, type: 'T' },
  spinTriple: { lines: 3, type: 'T' },
};

const gapsIn = (row: number) => WIDTH - countOf(row & FULL_ROW);

/** The fewest cells that must be filled to clear this many lines, which are the gaps of the fullest rows. */
function cellsForLines(rows: number[], lines: number): number {
  // This runs for every placement, so it counts rows by their gaps and does not sort them.
  const rowsByGaps = Array<number>(WIDTH + 1).fill(0);
  for (const row of rows) rowsByGaps[gapsIn(row)]++;
  let cells = 0;
  let left = lines;
  for (let gaps = 0; gaps < WIDTH && left > 0; gaps++) {
    const taken = Math.min(left, rowsByGaps[gaps]);
    cells += taken * gaps;
    left -= taken;
  }
  return cells + left * WIDTH;
}

/** No piece can span two rows whose gaps share no column, so the count is rounded up to whole pieces at each such pair. */
function cellsForDigging(rows: number[]): number {
  let cells = 0;
  for (let y = 0; y < rows.length; y++) {
    if ((rows[y] & GARBAGE_BIT) === 0) continue;
    const closedBelow = y > 0 && ((rows[y] | rows[y - 1]) & FULL_ROW) === FULL_ROW;
    cells = (closedBelow ? Math.ceil(cells / 4) * 4 : cells) + gapsIn(rows[y]);
  }
  return cells;
}

/** How many cells must still be filled, if `count` is what is left of the goal's count. */
export function cellsNeeded(rows: number[], name: GoalName, count: number): number {
  if (name === 'dig') return cellsForDigging(rows);
  if (name === 'perfect') return cellsForLines(rows, rows.length);
  const cells = cellsForLines(rows, count * (CLEARS[name]?.lines ?? 1));
  return name === 'combo' ? Math.max(cells, count * 4) : cells;
}
