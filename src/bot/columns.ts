import { type RowMasks, type Shape, WIDTH } from '../game/index.ts';

/**
 * A well as one number for each column, with row 0 at bit 0. One operation then tries
 * a piece at every height, and a column's height is a count of leading zeros.
 */
export type Columns = number[];

/** As many rows as a small integer holds. No piece gets this high. */
const MAX_ROWS = 30;
export const ALL_ROWS = (1 << MAX_ROWS) - 1;

export function columnsOf(masks: RowMasks): Columns {
  const columns: Columns = [];
  for (let x = 0; x < WIDTH; x++) {
    let column = 0;
    for (let y = 0; y < MAX_ROWS; y++) column |= ((masks[y] >> x) & 1) << y;
    columns.push(column);
  }
  return columns;
}

/** The number of rows up to and including the highest set bit. */
export function heightOf(rows: number): number {
  return 32 - Math.clz32(rows);
}

/** The height of the tallest column. */
export function peakOf(columns: Columns): number {
  let filled = 0;
  for (let x = 0; x < WIDTH; x++) filled |= columns[x];
  return heightOf(filled);
}

/** The row of the lowest set bit. */
export function lowestOf(rows: number): number {
  return 31 - Math.clz32(rows & -rows);
}

/** The number of set bits. */
export function countOf(rows: number): number {
  const pairs = rows - ((rows >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** A shape as columns of its own, measured from its leftmost column and lowest row. */
export function stampOf(shape: Shape): Columns {
  return columnsOf(shape.masks).slice(0, shape.right - shape.left + 1);
}

/** Writes into `after` the well with a piece added and full rows gone, and returns how many went. */
export function lockInto(
  after: Columns,
  before: Columns,
  stamp: Columns,
  left: number,
  bottom: number,
  solidRows: number,
): number {
  for (let x = 0; x < WIDTH; x++) after[x] = before[x];
  for (let x = 0; x < stamp.length; x++) after[left + x] |= stamp[x] << bottom;
  let full = -1 << solidRows;
  for (let x = 0; x < WIDTH; x++) full &= after[x];
  let lines = 0;
  for (; full !== 0; lines++) {
    const below = (1 << (heightOf(full) - 1)) - 1;
    for (let x = 0; x < WIDTH; x++) after[x] = (after[x] & below) | ((after[x] >> 1) & ~below);
    full &= below;
  }
  return lines;
}
