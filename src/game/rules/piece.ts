export const PIECE_TYPES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type PieceType = (typeof PIECE_TYPES)[number];

/** Quarter turns clockwise from the spawn state: SRS's 0, R, 2 and L. */
export type Orientation = 0 | 1 | 2 | 3;
export const ORIENTATIONS: readonly Orientation[] = [0, 1, 2, 3];

/** A column and a row. x = 0 is the left column, y = 0 the bottom row. */
export type Point = readonly [x: number, y: number];

/** `x` and `y` place the bottom left corner of the box that the piece turns in. */
export interface Piece {
  type: PieceType;
  orientation: Orientation;
  x: number;
  y: number;
}

/** One orientation of a piece, measured from the corner of its box. */
export interface Shape {
  cells: readonly Point[];
  /** A bit for each filled column, from the row `bottom` up, with the column `left` at bit 0. */
  masks: readonly number[];
  left: number;
  right: number;
  bottom: number;
  top: number;
}

const SPAWN_ROW = 20;

const DRAWINGS: Record<PieceType, string[]> = {
  I: ['....', '####', '....', '....'],
  O: ['##', '##'],
  T: ['.#.', '###', '...'],
  S: ['.##', '##.', '...'],
  Z: ['##.', '.##', '...'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
};

function measure(cells: Point[]): Shape {
  cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const left = Math.min(...cells.map(([x]) => x));
  const right = Math.max(...cells.map(([x]) => x));
  const bottom = cells[0][1];
  const top = cells[3][1];
  const masks: number[] = [];
  for (const [x, y] of cells) masks[y - bottom] |= 1 << (x - left);
  return { cells, masks, left, right, bottom, top };
}

function turnsOf(drawing: string[]): Shape[] {
  const last = drawing.length - 1;
  let cells = drawing.flatMap((row, line) =>
    [...row].flatMap((mark, x): Point[] => (mark === '#' ? [[x, last - line]] : [])),
  );
  return ORIENTATIONS.map(() => {
    const shape = measure(cells);
    cells = cells.map(([x, y]) => [y, last - x]);
    return shape;
  });
}

/** Makes a table with an entry for each type of piece. */
export function byPieceType<T>(make: (type: PieceType) => T): Record<PieceType, T> {
  return { I: make('I'), O: make('O'), T: make('T'), S: make('S'), Z: make('Z'), J: make('J'), L: make('L') };
}

export const SHAPES = byPieceType((type): readonly Shape[] => turnsOf(DRAWINGS[type]));

// Indexing an object by seven different keys is the slowest thing that a move does. An array is not.
const SHAPES_BY_LETTER: (readonly Shape[])[] = [];
for (const type of PIECE_TYPES) SHAPES_BY_LETTER[type.charCodeAt(0)] = SHAPES[type];

export function shapesOf(type: PieceType): readonly Shape[] {
  return SHAPES_BY_LETTER[type.charCodeAt(0)];
}

export function shapeOf(piece: Piece): Shape {
  return shapesOf(piece.type)[piece.orientation];
}

/** The piece's cells in the well, sorted by y and then x. */
export function cellsOf(piece: Piece): Point[] {
  return shapeOf(piece).cells.map(([x, y]) => [piece.x + x, piece.y + y]);
}

export function spawnPiece(type: PieceType): Piece {
  return { type, orientation: 0, x: type === 'O' ? 4 : 3, y: SPAWN_ROW - shapesOf(type)[0].bottom };
}

export function shifted(piece: Piece, dx: number, dy: number): Piece {
  return { type: piece.type, orientation: piece.orientation, x: piece.x + dx, y: piece.y + dy };
}

export function isPieceType(letter: string): letter is PieceType {
  return PIECE_TYPES.some((type) => type === letter);
}

/** The pieces that a string such as "TIO" names. */
export function piecesOf(letters: string): PieceType[] {
  return [...letters].filter(isPieceType);
}
