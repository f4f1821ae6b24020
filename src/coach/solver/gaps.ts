import { ALL_ROWS, type Columns, countOf } from '../../bot/columns.ts';
import { type Point, type RowMasks, WIDTH } from '../../game/index.ts';

// The solver sees a well as its gaps: the empty cells of the rows that are to be cleared.

export const MAX_CLEAR_ROWS = 6;
export const HALF_WIDTH = WIDTH / 2;

/** A set of cells as two small integers. Each has five columns of six bits, with row 0 lowest. */
export interface Cells {
  left: number;
  right: number;
}

const COLUMN = (1 << MAX_CLEAR_ROWS) - 1;
/** Multiplying a column's bits by this repeats them in each column of a half. */
const EACH_COLUMN = ALL_ROWS / COLUMN;

export function packCells(points: readonly Point[]): Cells {
  const cells = { left: 0, right: 0 };
  for (const [x, y] of points) {
    cells[x < HALF_WIDTH ? 'left' : 'right'] |= 1 << ((x % HALF_WIDTH) * MAX_CLEAR_ROWS + y);
  }
  return cells;
}

export function gapsOf(masks: RowMasks, rows: number): Cells {
  const points: Point[] = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < WIDTH; x++) if (((masks[y] >> x) & 1) === 0) points.push([x, y]);
  }
  return packCells(points);
}

/** Writes into `columns` the filled cells of the well that has these gaps. */
export function fillColumns(columns: Columns, left: number, right: number, rows: number): void {
  const all = (1 << rows) - 1;
  for (let x = 0; x < HALF_WIDTH; x++) {
    columns[x] = ~(left >> (x * MAX_CLEAR_ROWS)) & all;
    columns[x + HALF_WIDTH] = ~(right >> (x * MAX_CLEAR_ROWS)) & all;
  }
}

/** A bit for each row that has a gap. */
export function openRows(left: number, right: number): number {
  const both = left | right;
  return (both | (both >> 6) | (both >> 12) | (both >> 18) | (both >> 24)) & COLUMN;
}

/** One half of the gaps after the rows that are not `open` have been cleared. */
export function afterClears(half: number, open: number): number {
  let after = half;
  for (let row = 31 - Math.clz32(open); row >= 0; row--) {
    if ((open >> row) & 1) continue;
    const below = ((1 << row) - 1) * EACH_COLUMN;
    after = (after & below) | ((after & ~below) >> 1);
  }
  return after;
}

/** How many gaps of one half lie under a filled cell. */
export function coveredGaps(half: number, rows: number): number {
  const filled = ~half & (((1 << rows) - 1) * EACH_COLUMN);
  let under = 0;
  for (let n = 1; n < rows; n++) under = ((under | filled) & ~EACH_COLUMN) >> 1;
  return countOf(half & under);
}
