import {
  cornerSpin,
  fits,
  kicksOf,
  type Piece,
  type PieceType,
  type Point,
  ROWS,
  type RowMasks,
  rotate,
  SPIN_DETECTIONS,
  type Spin,
  shifted,
  spawnPiece,
  type Turn,
} from '../../game/index.ts';
import type { Options } from './options.ts';

/** A piece enters a row higher than ours, and just above the point where it falls to the next row. */
const SPAWN_LIFT = 1.04;
/** A kick leaves a piece this far below the top of its row. */
const AFTER_KICK = 0.1;
/** How many turns beyond the lock resets are free. Later ones make the piece heavier. */
const SPARE_TURNS = 15;
const MILLIONTH = 1e-6;

/** What each spin rule makes of a T, and of another piece, that turned into a place where it cannot move. */
const IMMOBILE_SPINS: Record<Options['spinbonuses'], { t: Spin; other: Spin }> = {
  none: { t: 'none', other: 'none' },
  'T-spins': { t: 'none', other: 'none' },
  'T-spins+': { t: 'mini', other: 'none' },
  all: { t: 'none', other: 'full' },
  'all+': { t: 'mini', other: 'full' },
  'all-mini': { t: 'none', other: 'mini' },
  'all-mini+': { t: 'mini', other: 'mini' },
  'mini-only': { t: 'mini', other: 'mini' },
};

/** A piece as TETR.IO moves it: it falls by fractions of a row, and has that game's lock delay. */
export class FallingPiece {
  piece: Piece;
  spin: Spin = 'none';
  /** Whether the last try to move sideways was blocked. */
  againstWall = false;
  /** `piece.y` with its fraction. */
  private height: number;
  private lowestRow: number;
  private restingFrames = 0;
  private resetsUsed = 0;
  private turnsOnRow = 0;
  private turns = 0;

  constructor(
    type: PieceType,
    private readonly masks: RowMasks,
    private readonly options: Options,
  ) {
    const ours = spawnPiece(type);
    this.height = ours.y + SPAWN_LIFT;
    this.lowestRow = Math.floor(this.height);
    this.piece = { ...ours, y: this.lowestRow };
  }

  get blocked(): boolean {
    return !fits(this.masks, this.piece);
  }

  get outOfResets(): boolean {
    return this.resetsUsed >= this.options.lockresets;
  }

  get grounded(): boolean {
    return !fits(this.masks, this.piece, 0, -1);
  }

  /** Rows a frame that turning too often adds to gravity. */
  get extraGravity(): number {
    return Math.max(0, this.turnsOnRow - this.options.lockresets - SPARE_TURNS) / 2;
  }

  /** Lifts a blocked piece to the first free row. */
  lift(): void {
    while (this.blocked && this.piece.y < ROWS) {
      this.piece = shifted(this.piece, 0, 1);
      this.height++;
      this.lowestRow++;
    }
  }

  /** Falls by at most one row. Returns false if the piece rests on something. */
  fall(rows: number): boolean {
    const target = Math.round((this.height - rows) * 1e6) / 1e6;
    // A height that is exactly whole would belong to two rows.
    const height = Number.isInteger(target) ? target - MILLIONTH : target;
    const dy = Math.floor(height) - this.piece.y;
    if (this.grounded || !fits(this.masks, this.piece, 0, dy)) return false;
    this.height = height;
    this.spin = 'none';
    if (dy !== 0) this.piece = shifted(this.piece, 0, dy);
    if (this.piece.y < this.lowestRow) {
      this.lowestRow = this.piece.y;
      this.resetsUsed = this.turnsOnRow = 0;
    }
    return true;
  }

  /** Returns the rows that it fell. */
  fallToFloor(): number {
    const { y } = this.piece;
    while (this.fall(1));
    return y - this.piece.y;
  }

  /** Lets a resting piece wait, and returns whether it locks. */
  rest(frames: number): boolean {
    this.restingFrames += frames;
    return this.restingFrames > this.options.locktime || this.outOfResets;
  }

  /** `instantGravity` pulls the piece down after the move. */
  shift(direction: number, instantGravity: boolean): boolean {
    this.againstWall = !fits(this.masks, this.piece, direction, 0);
    if (this.againstWall) return false;
    this.piece = shifted(this.piece, direction, 0);
    this.spin = 'none';
    this.resetsUsed++;
    if (instantGravity) this.fallToFloor();
    if (!this.outOfResets) this.restingFrames = 0;
    return true;
  }

  turn(turn: Turn): boolean {
    const from = this.piece;
    const rotation = rotate(this.masks, from, turn, { rotation: 'srsPlus', spins: 'allMini' });
    if (!rotation) return false;
    const offset = kicksOf(from.type, from.orientation, turn, 'srsPlus')[rotation.kick];
    const keepsFraction = rotation.kick === 0 || this.turns > this.options.lockresets + SPARE_TURNS;
    this.piece = rotation.piece;
    this.height = keepsFraction ? this.height + offset[1] : this.piece.y + 1 - AFTER_KICK;
    this.spin = rotation.spin !== 'none' && this.grounded ? this.spinOf(turn, offset) : 'none';
    this.resetsUsed++;
    this.turnsOnRow++;
    this.turns++;
    if (!this.outOfResets) this.restingFrames = 0;
    return true;
  }

  /** The piece has three corners filled or cannot move. The spin rule says what that counts as. */
  private spinOf(turn: Turn, offset: Point): Spin {
    const rule = this.options.spinbonuses;
    const byCorners = cornerSpin(this.masks, this.piece, turn, offset, SPIN_DETECTIONS.allMini);
    if (byCorners === 'none' || rule === 'none')
      return IMMOBILE_SPINS[rule][this.piece.type === 'T' ? 't' : 'other'];
    return rule === 'mini-only' ? 'mini' : byCorners;
  }
}
