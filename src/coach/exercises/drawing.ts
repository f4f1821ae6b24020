import {
  isPieceType,
  ORIENTATIONS,
  type Piece,
  type PieceType,
  type Point,
  shapesOf,
} from '../../game/index.ts';

// Exercises are written as drawings: rows of ten cells from the top down, with white space between them.

export function rowsOf(drawing: string): string[] {
  return drawing.split(/\s+/).filter(Boolean);
}

/** The piece that fills exactly these cells, which are sorted by y and then x. */
function pieceOn(type: PieceType, cells: Point[]): Piece {
  for (const orientation of ORIENTATIONS) {
    const shape = shapesOf(type)[orientation];
    const [x, y] = [cells[0][0] - shape.cells[0][0], cells[0][1] - shape.cells[0][1]];
    if (shape.cells.map(([dx, dy]) => [x + dx, y + dy]).join() === cells.join())
      return { type, orientation, x, y };
  }
  throw new RangeError(`The cells ${cells.join(' ')} are not one ${type}`);
}

/** The pieces that a drawing shows in small letters, at most one of each type, in the order of `letters`. */
export function drawnPieces(drawing: string, letters = 'IOTSZJL'): Piece[] {
  const rows = rowsOf(drawing).reverse();
  return [...letters].filter(isPieceType).flatMap((type) => {
    const cells = rows.flatMap((row, y) =>
      [...row].flatMap((cell, x): Point[] => (cell === type.toLowerCase() ? [[x, y]] : [])),
    );
    return cells.length > 0 ? [pieceOn(type, cells)] : [];
  });
}

/** The stack that a drawing shows in capital letters. */
export function drawnBoard(drawing: string): string[] {
  const rows = rowsOf(drawing).map((row) => row.replace(/[a-z]/g, '.'));
  const top = rows.findIndex((row) => /[A-Z]/.test(row));
  return top < 0 ? [] : rows.slice(top);
}
