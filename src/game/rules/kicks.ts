import { ORIENTATIONS, type Orientation, type PieceType, type Point } from './piece.ts';

export const TURNS = ['cw', 'ccw', 'cw180', 'ccw180'] as const;
export type Turn = (typeof TURNS)[number];

export const ROTATION_SYSTEM_NAMES = ['srs', 'srsPlus'] as const;
export type RotationSystemName = (typeof ROTATION_SYSTEM_NAMES)[number];

/** The offsets that a turn tries, by the orientation that it starts from. */
type Kicks = readonly (readonly Point[])[];
type QuarterKicks = Record<'cw' | 'ccw', Kicks>;

// biome-ignore format: a table
const SRS_OTHERS: QuarterKicks = {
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
const SRS_I: QuarterKicks = {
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

// biome-ignore format: a table
const SRS_PLUS_I: QuarterKicks = {
  cw: [
    [[0, 0], [1, 0], [-2, 0], [-2, -1], [1, 2]],
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
  ],
  ccw: [
    [[0, 0], [-1, 0], [2, 0], [2, -1], [-1, 2]],
    [[0, 0], [-1, 0], [2, 0], [-1, -2], [2, 1]],
    [[0, 0], [-2, 0], [1, 0], [-2, 1], [1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, 2], [-2, -1]],
  ],
};

// biome-ignore format: a table
const SRS_PLUS_I_HALF: Kicks = [
  [[0, 0], [0, 1]],
  [[0, 0], [1, 0]],
  [[0, 0], [0, -1]],
  [[0, 0], [-1, 0]],
];

// biome-ignore format: a table
const SRS_PLUS_OTHERS_HALF: Kicks = [
  [[0, 0], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  [[0, 0], [1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  [[0, 0], [0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  [[0, 0], [-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
];

export function orientationAfter(from: Orientation, turn: Turn): Orientation {
  return ORIENTATIONS[(from + (turn === 'cw' ? 1 : turn === 'ccw' ? 3 : 2)) % 4];
}

/** SRS has no half turns, so each borrows from the quarter turn that ends in the same state in the same direction. */
function withBorrowedHalfTurns(quarter: QuarterKicks): Kicks[] {
  const half = (turn: 'cw' | 'ccw') =>
    ORIENTATIONS.map((from) => {
      const offsets = quarter[turn][orientationAfter(from, turn)];
      // One row up comes second, so that a piece lying on the floor turns over without a hop.
      return from === 0 ? offsets.toSpliced(1, 0, [0, 1]) : offsets;
    });
  return [quarter.cw, quarter.ccw, half('cw'), half('ccw')];
}

/** Each list is in the order of TURNS. */
const ROTATION_SYSTEMS: Record<RotationSystemName, { i: Kicks[]; others: Kicks[] }> = {
  srs: { i: withBorrowedHalfTurns(SRS_I), others: withBorrowedHalfTurns(SRS_OTHERS) },
  srsPlus: {
    i: [SRS_PLUS_I.cw, SRS_PLUS_I.ccw, SRS_PLUS_I_HALF, SRS_PLUS_I_HALF],
    others: [SRS_OTHERS.cw, SRS_OTHERS.ccw, SRS_PLUS_OTHERS_HALF, SRS_PLUS_OTHERS_HALF],
  },
};

/** The offsets that a turn tries, in order. O fills the same cells in every state, so its first always fits. */
export function kicksOf(
  type: PieceType,
  from: Orientation,
  turn: Turn,
  rotation: RotationSystemName = 'srs',
): readonly Point[] {
  const system = ROTATION_SYSTEMS[rotation];
  const index = turn === 'cw' ? 0 : turn === 'ccw' ? 1 : turn === 'cw180' ? 2 : 3;
  return (type === 'I' ? system.i : system.others)[index][from];
}
