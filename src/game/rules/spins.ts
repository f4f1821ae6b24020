import type { Turn } from './kicks.ts';
import type { Piece, Point } from './piece.ts';
import { fits, isFilled, type RowMasks } from './well.ts';

export type Spin = 'none' | 'mini' | 'full';

export const SPIN_RULES = ['fullAndMini', 'allFull', 'allMini', 'none'] as const;
export type SpinRuleName = (typeof SPIN_RULES)[number];

/** How a spin rule recognises spins. `judgeSpin` then says what they count as. */
export interface SpinDetection {
  /** A quarter turn that kicks a T one column and one of these numbers of rows makes its spin full. */
  fullKickRows: readonly number[];
  /** Whether any piece that turns into a place where it cannot move is at least a mini. */
  immobile: boolean;
}

const T_SPINS: SpinDetection = { fullKickRows: [-2, 2], immobile: false };

export const SPIN_DETECTIONS: Record<SpinRuleName, SpinDetection> = {
  fullAndMini: T_SPINS,
  allFull: T_SPINS,
  allMini: { fullKickRows: [-2], immobile: true },
  none: T_SPINS,
};

/** The corners of a T's box, clockwise from top left: orientation n points between corners n and n + 1. */
// biome-ignore format: a table
const CORNERS: readonly Point[] = [[0, 2], [2, 2], [2, 0], [0, 0]];

/** The spin that the corners of its box give to a T that `turn` has just brought here by the kick `offset`. */
export function cornerSpin(
  masks: RowMasks,
  piece: Piece,
  turn: Turn,
  offset: Point,
  { fullKickRows }: SpinDetection,
): Spin {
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
  const quarter = turn === 'cw' || turn === 'ccw';
  const farKick = quarter && Math.abs(offset[0]) === 1 && fullKickRows.includes(offset[1]);
  return front === 2 || farKick ? 'full' : 'mini';
}

function isImmobile(masks: RowMasks, piece: Piece): boolean {
  return !(
    fits(masks, piece, 0, -1) ||
    fits(masks, piece, 0, 1) ||
    fits(masks, piece, -1, 0) ||
    fits(masks, piece, 1, 0)
  );
}

/** The spin of a piece that `turn` has just brought here by the kick `offset`. */
export function spinAfter(
  masks: RowMasks,
  piece: Piece,
  turn: Turn,
  offset: Point,
  rule: SpinRuleName = 'fullAndMini',
): Spin {
  const detection = SPIN_DETECTIONS[rule];
  const spin = cornerSpin(masks, piece, turn, offset, detection);
  return spin === 'none' && detection.immobile && isImmobile(masks, piece) ? 'mini' : spin;
}

/** What the rules make of a detected spin, at a lock that clears `lines`. */
export function judgeSpin(rules: { spins: SpinRuleName }, spin: Spin, lines: number): Spin {
  if (spin === 'none' || rules.spins === 'none') return 'none';
  if (rules.spins === 'allFull') return lines > 0 ? 'full' : 'mini';
  return spin;
}
