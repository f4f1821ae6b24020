import { ORIENTATIONS, type Orientation, type Piece, type PieceType, type Point, shapesOf } from './piece.ts';
import { isFilled, type RowMasks, shapeFits } from './well.ts';

export const TURNS = ['cw', 'ccw', 'cw180', 'ccw180'] as const;
export type Turn = (typeof TURNS)[number];
export type Spin = 'none' | 'mini' | 'full';

/** The offsets to try, by the orientation that the turn starts from. */
type Kicks = readonly (readonly Point[])[];

// biome-ignore format: a table
const THREE_WIDE: Record<'cw' | 'ccw', Kicks> = {
  cw: [
    [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
  ccw: [
    [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
};

// biome-ignore format: a table
const FOUR_WIDE: Record<'cw' | 'ccw', Kicks> = {
  cw: [
    [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
  ],
  ccw: [
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
    [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  ],
};

function quartersOf(turn: Turn): number {
  return turn === 'cw' ? 1 : turn === 'ccw' ? 3 : 2;
}

export function orientationAfter(from: Orientation, turn: Turn): Orientation {
  return ORIENTATIONS[(from + quartersOf(turn)) % 4];
}

/** A half turn borrows the offsets of the quarter turn that ends in the same state in the same direction. */
function withHalfTurns(quarter: Record<'cw' | 'ccw', Kicks>): Kicks[] {
  const half = (turn: 'cw' | 'ccw') =>
    ORIENTATIONS.map((from) => {
      const offsets = quarter[turn][orientationAfter(from, turn)];
      // One row up comes second, so that a piece lying on the floor turns over without a hop.
      return from === 0 ? offsets.toSpliced(1, 0, [0, 1]) : offsets;
    });
  return [quarter.cw, quarter.ccw, half('cw'), half('ccw')];
}

// In the order of TURNS.
const I_KICKS = withHalfTurns(FOUR_WIDE);
const OTHER_KICKS = withHalfTurns(THREE_WIDE);

/** The offsets that a turn tries, in order. O fills the same cells in every state, so its first always fits. */
export function kicksOf(type: PieceType, from: Orientation, turn: Turn): readonly Point[] {
  return (type === 'I' ? I_KICKS : OTHER_KICKS)[TURNS.indexOf(turn)][from];
}

export interface Rotation {
  piece: Piece;
  /** Which offset was free. */
  kick: number;
  /** What the piece would count as if it locked here. */
  spin: Spin;
}

export function rotate(masks: RowMasks, from: Piece, turn: Turn): Rotation | null {
  const { type } = from;
  const orientation = orientationAfter(from.orientation, turn);
  const shape = shapesOf(type)[orientation];
  const offsets = kicksOf(type, from.orientation, turn);
  for (let kick = 0; kick < offsets.length; kick++) {
    const offset = offsets[kick];
    const x = from.x + offset[0];
    const y = from.y + offset[1];
    if (!shapeFits(masks, shape, x, y)) continue;
    const piece = { type, orientation, x, y };
    return { piece, kick, spin: spinAfter(masks, piece, turn, offset) };
  }
  return null;
}

/** The corners of a T's box, clockwise from top left: orientation n points between corners n and n + 1. */
// biome-ignore format: a table
const CORNERS: readonly Point[] = [[0, 2], [2, 2], [2, 0], [0, 0]];

/** The spin of a piece that `turn` has just brought here by the kick `offset`. */
export function spinAfter(masks: RowMasks, piece: Piece, turn: Turn, offset: Point): Spin {
  if (piece.type !== 'T') return 'none';
  let front = 0;
  let back = 0;
  for (let n = 0; n < 4; n++) {
    const corner = CORNERS[(piece.orientation + n) % 4];
    if (!isFilled(masks, piece.x + corner[0], piece.y + corner[1])) continue;
    if (n < 2) front++;
    else back++;
  }
  if (front + back < 3) return 'none';
  const farKick = quartersOf(turn) !== 2 && Math.abs(offset[0]) === 1 && Math.abs(offset[1]) === 2;
  return front === 2 || farKick ? 'full' : 'mini';
}
