import {
  byPieceType,
  cornerSpin,
  kicksOf,
  ORIENTATIONS,
  type Orientation,
  orientationAfter,
  type PieceType,
  type Point,
  type RotationSystemName,
  SHAPES,
  type Shape,
  SPIN_DETECTIONS,
  type Spin,
  type SpinDetection,
  TURNS,
  type Turn,
  type TurnRules,
} from '../game/index.ts';
import { type Columns, stampOf } from './columns.ts';

// The engine's shapes, kicks and spins, recast for a search by columns. No rule is stated here.

/** One orientation of a piece. */
export interface Form {
  shape: Shape;
  stamp: Columns;
  /** The first orientation that fills the same cells. */
  twin: number;
}

export const FORMS = byPieceType((type) =>
  SHAPES[type].map(
    (shape): Form => ({
      shape,
      stamp: stampOf(shape),
      twin: SHAPES[type].findIndex((other) => String(other.masks) === String(shape.masks)),
    }),
  ),
);

export interface Kick {
  /** How far the piece's leftmost column and lowest row move. */
  dx: number;
  dy: number;
  /** The spin that this kick earns, for each value of `cornersAt`. */
  spins: Spin[];
}

/** How pieces turn under one rotation system and one spin rule. */
export interface TurnTable {
  /** By the type of piece, its orientation, and the turn in the order of TURNS. */
  turns: Record<PieceType, { to: Orientation; kicks: Kick[] }[][]>;
  /** Whether any piece that turns into a place where it cannot move is at least a mini. */
  immobileSpins: boolean;
}

/** Which corners of the 3×3 box at (x, y) are filled: bits 0 and 2 on its left, 1 and 3 on its right. */
export function cornersAt(columns: Columns, x: number, y: number): number {
  // The columns are shifted up by one, over a filled floor.
  const left = x < 0 ? -1 : (columns[x] << 1) | 1;
  const right = x + 2 >= columns.length ? -1 : (columns[x + 2] << 1) | 1;
  return ((left >> (y + 1)) & 0b101) | (((right >> (y + 1)) & 0b101) << 1);
}

function spinsOf(
  type: PieceType,
  orientation: Orientation,
  turn: Turn,
  offset: Point,
  detection: SpinDetection,
) {
  const rowOf = (pair: number) => (pair & 1) | ((pair & 2) << 1);
  const piece = { type, orientation, x: 0, y: 0 };
  return Array.from({ length: 16 }, (_, corners) =>
    cornerSpin([rowOf(corners), 0, rowOf(corners >> 2)], piece, turn, offset, detection),
  );
}

function turnsFrom(
  type: PieceType,
  from: Orientation,
  rotation: RotationSystemName,
  detection: SpinDetection,
) {
  const shapes = SHAPES[type];
  return TURNS.map((turn) => {
    const to = orientationAfter(from, turn);
    const kicks = kicksOf(type, from, turn, rotation).map((offset) => ({
      dx: offset[0] + shapes[to].left - shapes[from].left,
      dy: offset[1] + shapes[to].bottom - shapes[from].bottom,
      spins: spinsOf(type, to, turn, offset, detection),
    }));
    return { to, kicks };
  });
}

const TURN_TABLES: Record<string, TurnTable> = {};

/** A table is made once for each pair of a rotation system and a spin rule. */
export function turnTableOf({ rotation = 'srs', spins = 'fullAndMini' }: TurnRules): TurnTable {
  const detection = SPIN_DETECTIONS[spins];
  const key = `${rotation} ${spins}`;
  TURN_TABLES[key] ??= {
    turns: byPieceType((type) => ORIENTATIONS.map((from) => turnsFrom(type, from, rotation, detection))),
    immobileSpins: detection.immobile,
  };
  return TURN_TABLES[key];
}
