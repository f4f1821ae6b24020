import {
  byPieceType,
  kicksOf,
  ORIENTATIONS,
  type Orientation,
  orientationAfter,
  type PieceType,
  type Point,
  SHAPES,
  type Shape,
  type Spin,
  spinAfter,
  TURNS,
  type Turn,
} from '../game/index.ts';
import { type Columns, stampOf } from './columns.ts';

// The engine's shapes, kicks and spins, recast once for a search by columns. No rule is stated here.

export interface Kick {
  /** How far the piece's leftmost column and lowest row move. */
  dx: number;
  dy: number;
  /** The spin that this kick earns, by `cornersAt`. */
  spins: Spin[];
}

/** One orientation of a piece. */
export interface Form {
  shape: Shape;
  stamp: Columns;
  /** The first orientation that fills the same cells. */
  twin: number;
  /** Quarter turns first. */
  turns: { to: Orientation; kicks: Kick[] }[];
}

/** Which corners of the 3×3 box at (x, y) are filled: bits 0 and 2 on its left, 1 and 3 on its right. */
export function cornersAt(columns: Columns, x: number, y: number): number {
  // Shifted up by one, over a filled floor.
  const left = x < 0 ? -1 : (columns[x] << 1) | 1;
  const right = x + 2 >= columns.length ? -1 : (columns[x + 2] << 1) | 1;
  return ((left >> (y + 1)) & 0b101) | (((right >> (y + 1)) & 0b101) << 1);
}

function spinsOf(type: PieceType, orientation: Orientation, turn: Turn, offset: Point): Spin[] {
  const rowOf = (pair: number) => (pair & 1) | ((pair & 2) << 1);
  return Array.from({ length: 16 }, (_, corners) =>
    spinAfter([rowOf(corners), 0, rowOf(corners >> 2)], { type, orientation, x: 0, y: 0 }, turn, offset),
  );
}

function formOf(type: PieceType, from: Orientation): Form {
  const shapes = SHAPES[type];
  const shape = shapes[from];
  const turns = TURNS.map((turn) => {
    const to = orientationAfter(from, turn);
    const kicks = kicksOf(type, from, turn).map((offset) => ({
      dx: offset[0] + shapes[to].left - shape.left,
      dy: offset[1] + shapes[to].bottom - shape.bottom,
      spins: spinsOf(type, to, turn, offset),
    }));
    return { to, kicks };
  });
  const twin = shapes.findIndex((other) => String(other.masks) === String(shape.masks));
  return { shape, stamp: stampOf(shape), twin, turns };
}

export const FORMS = byPieceType((type) => ORIENTATIONS.map((from) => formOf(type, from)));
