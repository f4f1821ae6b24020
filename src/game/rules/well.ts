import {
  isPieceType,
  type Piece,
  type PieceType,
  type Shape,
  shapeOf,
  shifted,
  spawnPiece,
} from './piece.ts';

export const WIDTH = 10;
export const VISIBLE_ROWS = 20;
/** Rows above the visible ones let garbage lift a stack. */
export const ROWS = 40;
export const FULL_ROW = (1 << WIDTH) - 1;

/** `.` is empty, `G` is garbage, and `X` is a cell of a solid row, which never clears. */
export type Cell = PieceType | '.' | 'G' | 'X';

/** A bit for each filled cell of each row, bottom row first, column 0 at bit 0. */
export type RowMasks = ArrayLike<number>;

export interface Well {
  /** `cells[y][x]` */
  cells: Cell[][];
  masks: number[];
  /** Every row from this one up is empty. */
  height: number;
  /** How many of the bottom rows are solid. */
  solid: number;
}

function rowOf(cell: Cell): Cell[] {
  return [cell, cell, cell, cell, cell, cell, cell, cell, cell, cell];
}

function cellOf(letter: string): Cell {
  return letter === '.' || letter === 'X' || isPieceType(letter) ? letter : 'G';
}

/** Throws a RangeError if a list of rows does not fit a well. */
export function checkBoard(board: readonly string[]): void {
  if (board.length > ROWS) throw new RangeError(`A board has at most ${ROWS} rows, not ${board.length}`);
  const wrong = board.findIndex((row) => row.length !== WIDTH);
  if (wrong < 0) return;
  const row = board[wrong];
  throw new RangeError(
    `Row ${wrong + 1} of the board, "${row}", has ${row.length} cells instead of ${WIDTH}`,
  );
}

/** `board` lists rows from the top down, as `boardOf` writes them. An unknown letter is garbage. */
export function createWell(board: readonly string[] = []): Well {
  checkBoard(board);
  const well: Well = {
    cells: Array.from({ length: ROWS }, () => rowOf('.')),
    masks: Array.from({ length: ROWS }, () => 0),
    height: 0,
    solid: 0,
  };
  board.toReversed().forEach((row, y) => {
    for (let x = 0; x < WIDTH; x++) setCell(well, x, y, cellOf(row[x]));
  });
  while (well.solid < well.height && well.cells[well.solid].every((cell) => cell === 'X')) well.solid++;
  return well;
}

export function boardOf(well: Well): string[] {
  return well.cells
    .slice(0, well.height)
    .map((row) => row.join(''))
    .reverse();
}

export function setCell(well: Well, x: number, y: number, cell: Cell): void {
  well.cells[y][x] = cell;
  if (cell === '.') {
    well.masks[y] &= ~(1 << x);
    trimHeight(well);
  } else {
    well.masks[y] |= 1 << x;
    if (y >= well.height) well.height = y + 1;
  }
}

function trimHeight(well: Well): void {
  while (well.height > 0 && well.masks[well.height - 1] === 0) well.height--;
}

/** Walls and floor count as filled. */
export function isFilled(masks: RowMasks, x: number, y: number): boolean {
  return x < 0 || x >= WIDTH || y < 0 || (y < ROWS && (masks[y] & (1 << x)) !== 0);
}

/** Whether the shape is free with the corner of its box at (x, y). */
export function shapeFits(masks: RowMasks, shape: Shape, x: number, y: number): boolean {
  const left = x + shape.left;
  const bottom = y + shape.bottom;
  if (left < 0 || x + shape.right >= WIDTH || bottom < 0 || y + shape.top >= ROWS) return false;
  for (let row = 0; row < shape.masks.length; row++) {
    if (masks[bottom + row] & (shape.masks[row] << left)) return false;
  }
  return true;
}

export function fits(masks: RowMasks, piece: Piece, dx = 0, dy = 0): boolean {
  return shapeFits(masks, shapeOf(piece), piece.x + dx, piece.y + dy);
}

/**
 * Where a new piece starts. Under gravity it falls a row at once, if it has room. If its spawn is blocked,
 * `lifts` makes it start at the first free row above; otherwise the result overlaps the stack.
 */
export function enteringPiece(masks: RowMasks, type: PieceType, gravity: boolean, lifts = false): Piece {
  const piece = spawnPiece(type);
  if (!gravity && !lifts) return piece;
  if (fits(masks, piece)) return gravity && fits(masks, piece, 0, -1) ? shifted(piece, 0, -1) : piece;
  for (let rows = 1; lifts && piece.y + rows < ROWS; rows++) {
    if (fits(masks, piece, 0, rows)) return shifted(piece, 0, rows);
  }
  return piece;
}

/** How many rows the piece can fall. Its ghost is that far below it. */
export function dropDistance(well: Pick<Well, 'masks' | 'height'>, piece: Piece): number {
  const shape = shapeOf(piece);
  let y = Math.min(piece.y, well.height - shape.bottom);
  while (shapeFits(well.masks, shape, piece.x, y - 1)) y--;
  return piece.y - y;
}

export function place(well: Well, piece: Piece): void {
  const { cells, top } = shapeOf(piece);
  for (let n = 0; n < cells.length; n++) {
    const x = piece.x + cells[n][0];
    const y = piece.y + cells[n][1];
    well.cells[y][x] = piece.type;
    well.masks[y] |= 1 << x;
  }
  well.height = Math.max(well.height, piece.y + top + 1);
}

export interface ClearedRow {
  /** Where the row was before the clear. */
  y: number;
  cells: Cell[];
}

/** Removes every full row, painted ones too, and returns them from the bottom up. */
export function clearFullRows(well: Well): ClearedRow[] {
  const { cells, masks, height } = well;
  const cleared: ClearedRow[] = [];
  for (let y = well.solid; y < height; y++) {
    if (masks[y] === FULL_ROW) {
      cleared.push({ y, cells: cells[y] });
    } else if (cleared.length > 0) {
      cells[y - cleared.length] = cells[y];
      masks[y - cleared.length] = masks[y];
    }
  }
  for (let y = height - cleared.length; y < height; y++) {
    cells[y] = rowOf('.');
    masks[y] = 0;
  }
  trimHeight(well);
  return cleared;
}

/** Pushes a row in under the stack, solid if it has no hole. Returns false if that pushed a cell out of the top. */
export function raiseRow(well: Well, hole: number | null): boolean {
  const row = rowOf(hole === null ? 'X' : 'G');
  if (hole !== null) row[hole] = '.';
  well.cells.splice(well.solid, 0, row);
  well.masks.splice(well.solid, 0, hole === null ? FULL_ROW : FULL_ROW & ~(1 << hole));
  if (hole === null) well.solid++;
  well.height = Math.min(ROWS, well.height + 1);
  well.cells.pop();
  const lost = well.masks.pop();
  trimHeight(well);
  return lost === 0;
}
