import tuned from './weights.json' with { type: 'json' };

/** What each feature is worth, where a row of attack is worth 100. `scripts/tune.ts` writes the values. */
export interface Weights {
  // The well as it stands
  /** For each row of the tallest column, waiting garbage included. */
  height: number;
  /** For the square of the rows by which that passes half of the well. */
  danger: number;
  /** For each row by which the columns under the spawn pass three quarters of the well. */
  crowding: number;
  /** For each empty cell that is shut in. */
  hole: number;
  /** For each empty cell under a ledge, where a piece could be tucked in. */
  overhang: number;
  /** For each row that has either. */
  spoiledRow: number;
  /** For each filled cell above a column's top hole. */
  cover: number;
  /** For each row of a step between columns, and for its square. The deepest column is left out. */
  step: number;
  stepSquared: number;
  /** For each change between filled and empty along a row. */
  transition: number;
  /** For each row that lacks only the deepest column, up to four, and for each one past that. */
  readyRow: number;
  spareRow: number;
  /** For the deepest column's place: at a wall, beside that, or one further in. */
  wellAtWall: number;
  wellSecond: number;
  wellThird: number;
  /** For a T-spin slot, by the lines that it would clear. */
  slotEmpty: number;
  slotSingle: number;
  slotDouble: number;
  /** For the two ledges of a slot that still lacks its roof. */
  slotBase: number;
  backToBack: number;
  /** For each step of the streak on the way to a surge, and for each row that the surge has charged. */
  streakStep: number;
  surgeRow: number;
  /** For each step of a running combo, where a combo multiplies the attack. */
  comboStep: number;
  heldT: number;
  heldI: number;

  // A lock, on top of its attack
  /** For the same square as `danger`, at each lock on the way: garbage may come at any of them. */
  exposure: number;
  single: number;
  double: number;
  triple: number;
  quad: number;
  spinMini: number;
  /** For a clear by a spin of another piece than the T, on top of `spinMini`. */
  otherSpin: number;
  spinSingle: number;
  spinDouble: number;
  spinTriple: number;
  /** For each step of the combo that a clear continues, and for each row of garbage that it digs out. */
  comboClear: number;
  dugRow: number;
  /** For a T that clears nothing by a full spin. */
  wastedT: number;
}

/**
 * `spins` builds T-spins and quads, `allSpins` is for rules in which every piece spins,
 * `quads` is for rules without spins, and `tidy` only stays low.
 */
export const WEIGHTS: Record<'spins' | 'allSpins' | 'quads' | 'tidy', Weights> = tuned;
