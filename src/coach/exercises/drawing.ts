import {
  cellsOf,
  createWell,
  FULL_ROW,
  ORIENTATIONS,
  PIECE_TYPES,
  type Piece,
  type Point,
  shapesOf,
  shifted,
  WIDTH,
} from '../../game/index.ts';

// Exercises are written as drawings: rows of ten cells from the top down, with white space between them.
// Capital letters are the stack. Each small letter or digit marks the four cells of a piece that is still to come.

const MARK = /[a-z0-9]/g;
const MIRRORED: Record<string, string> = { s: 'z', z: 's', j: 'l', l: 'j', S: 'Z', Z: 'S', J: 'L', L: 'J' };

export function rowsOf(drawing: string): string[] {
  return drawing.split(/\s+/).filter(Boolean);
}

/** The drawing of these rows of cells, which are listed from the bottom up. */
export function drawingOfCells(rows: readonly string[][]): string {
  return rows
    .map((row) => row.join(''))
    .reverse()
    .join(' ');
}

/** The piece that fills exactly these cells, which are sorted by y and then x. */
function pieceOn(cells: Point[]): Piece {
  for (const type of PIECE_TYPES) {
    for (const orientation of ORIENTATIONS) {
      const [[dx, dy]] = shapesOf(type)[orientation].cells;
      const piece = { type, orientation, x: cells[0][0] - dx, y: cells[0][1] - dy };
      if (cellsOf(piece).join() === cells.join()) return piece;
    }
  }
  throw new RangeError(`The cells ${cells.join(' ')} are not one piece`);
}

/** The marked pieces, in the order of their marks. */
export function drawnPieces(drawing: string): Piece[] {
  const rows = rowsOf(drawing).reverse();
  const marks = [...new Set(drawing.match(MARK))].sort();
  return marks.map((mark) =>
    pieceOn(
      rows.flatMap((row, y) => [...row].flatMap((cell, x): Point[] => (cell === mark ? [[x, y]] : []))),
    ),
  );
}

export function drawnBoard(drawing: string): string[] {
  const rows = rowsOf(drawing.replace(MARK, '.'));
  const top = rows.findIndex((row) => /[A-Z]/.test(row));
  return top < 0 ? [] : rows.slice(top);
}

/** The marked pieces as they are played: each lies lower by the rows that have cleared under it by then. */
export function drawnSolution(drawing: string): Piece[] {
  const { masks } = createWell(drawnBoard(drawing));
  return drawnPieces(drawing).map((piece) => {
    const cells = cellsOf(piece);
    const cleared = masks.slice(0, cells[0][1]).filter((row) => row === FULL_ROW).length;
    for (const [x, y] of cells) masks[y] |= 1 << x;
    return shifted(piece, 0, -cleared);
  });
}

/** A drawing of a board with these pieces on it, each marked by its small letter. */
export function drawingOf(board: readonly string[], pieces: readonly Piece[]): string {
  const rows = board.toReversed().map((row) => [...row]);
  for (const piece of pieces) {
    for (const [x, y] of cellsOf(piece)) {
      while (rows.length <= y) rows.push([...'.'.repeat(WIDTH)]);
      rows[y][x] = piece.type.toLowerCase();
    }
  }
  return drawingOfCells(rows);
}

/** The drawing as a mirror shows it, in which an S is a Z and a J is an L. */
export function mirrored(drawing: string): string {
  return rowsOf(drawing)
    .map((row) =>
      [...row]
        .reverse()
        .map((cell) => MIRRORED[cell] ?? cell)
        .join(''),
    )
    .join(' ');
}
