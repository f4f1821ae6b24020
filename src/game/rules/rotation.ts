import { kicksOf, orientationAfter, type Turn } from './kicks.ts';
import { type Piece, shapesOf } from './piece.ts';
import type { Rules } from './rules.ts';
import { type Spin, spinAfter } from './spins.ts';
import { type RowMasks, shapeFits } from './well.ts';

/** The rules that decide a turn. Without them it is an SRS turn that detects T-spins. */
export type TurnRules = Partial<Pick<Rules, 'rotation' | 'spins'>>;

export interface Rotation {
  piece: Piece;
  /** The index of the first offset that was free. */
  kick: number;
  /** What the piece would count as if it locked here. */
  spin: Spin;
}

/** Where a turn takes a piece, or null if every kick is blocked. */
export function rotate(masks: RowMasks, from: Piece, turn: Turn, rules?: TurnRules): Rotation | null {
  const { type } = from;
  const orientation = orientationAfter(from.orientation, turn);
  const shape = shapesOf(type)[orientation];
  const offsets = kicksOf(type, from.orientation, turn, rules?.rotation);
  for (let kick = 0; kick < offsets.length; kick++) {
    const offset = offsets[kick];
    const x = from.x + offset[0];
    const y = from.y + offset[1];
    if (!shapeFits(masks, shape, x, y)) continue;
    const piece = { type, orientation, x, y };
    return { piece, kick, spin: spinAfter(masks, piece, turn, offset, rules?.spins) };
  }
  return null;
}
