import { type Columns, countOf } from '../../bot/columns.ts';
import { FORMS, turnTableOf } from '../../bot/forms.ts';
import {
  bottomOf,
  findPlacements,
  leftOf,
  type Movement,
  orientationOf,
  type PackedPlacement,
  placementAt,
} from '../../bot/placements.ts';
import { PIECE_TYPES, type Piece, type PieceType, type Point, spawnPiece, WIDTH } from '../../game/index.ts';
import { afterClears, type Cells, fillColumns, gapsOf, openRows, packCells } from './gaps.ts';
import { Memo, UNKNOWN } from './memo.ts';
import type { ClearRequest, ClearSize } from './request.ts';
import { MAX_OF_A_TYPE, oneOf, type Stock, Tiling } from './tiling.ts';

/** Stands for a piece that is not known, and so cannot be placed. */
const UNSEEN = PIECE_TYPES.length;
const SPAWNS = PIECE_TYPES.map(spawnPiece);

/** By type, orientation and leftmost column: the cells of a piece on the floor, and its height. */
const FLOOR_CELLS = PIECE_TYPES.map((type) =>
  FORMS[type].map(({ shape, stamp }) =>
    Array.from({ length: WIDTH - stamp.length + 1 }, (_, left) => ({
      ...packCells(shape.cells.map(([x, y]): Point => [left + x - shape.left, y - shape.bottom])),
      height: shape.masks.length,
    })),
  ),
);

/** A depth-first search for perfect clears of one well and size. What it learns holds for any queue. */
export class ClearSearch {
  private readonly gaps: Cells;
  private readonly movement: Movement;
  private readonly tiling = new Tiling();
  /** The positions that have no clear, by their gaps, spare piece and queue. */
  private readonly failed = new Memo();
  /** A number for each queue that has been seen, by the number of its tail and its first piece. */
  private readonly queueIds = new Map<number, number>();
  private readonly columns: Columns = [];
  private expanded = 0;
  private maxNodes = Number.POSITIVE_INFINITY;

  // The current queue, by depth. At each depth the choice is between `next` and the spare piece.
  private next: number[] = [];
  private tailIds: number[] = [];
  private readonly path: Piece[] = [];

  constructor(
    private readonly request: ClearRequest,
    readonly size: ClearSize,
  ) {
    this.gaps = gapsOf(request.masks, size.rows);
    const table = turnTableOf({ rotation: request.rules?.rotation, spins: 'none' });
    this.movement = { table, halfTurns: request.halfTurns ?? true, grounded: false };
  }

  /** The work that has been done, over all calls. */
  get nodes(): number {
    return this.expanded + this.tiling.nodes;
  }

  /** Where the pieces lock, or null if there is no clear or `nodes` has reached `maxNodes`. */
  solve(queue: readonly PieceType[], maxNodes: number): Piece[] | null {
    const { hold } = this.request;
    const { rows, pieces } = this.size;
    // With an empty hold the choice is between the first two pieces, just as if the first were held.
    const known = (hold ? [hold, ...queue] : queue)
      .slice(0, pieces + 1)
      .map((type) => PIECE_TYPES.indexOf(type));
    if (known.length < pieces || queue.length === 0) return null;
    const [spare, ...next] = [...known, UNSEEN].slice(0, pieces + 1);
    this.next = next;
    this.tailIds = this.idsOfTails(next);
    this.maxNodes = maxNodes;
    const { left, right } = this.gaps;
    return this.clears(left, right, rows, 0, spare) ? [...this.path] : null;
  }

  private idsOfTails(next: number[]): number[] {
    const ids: number[] = [];
    for (let depth = next.length - 1, id = 0; depth >= 0; depth--) {
      const key = id * 8 + next[depth];
      id = this.queueIds.get(key) ?? this.queueIds.size + 1;
      this.queueIds.set(key, id);
      ids[depth] = id;
    }
    return ids;
  }

  private stockAt(depth: number, spare: number): Stock {
    let stock = oneOf(spare);
    for (let n = depth; n < this.next.length; n++) {
      const one = oneOf(this.next[n]);
      if ((stock & (one * MAX_OF_A_TYPE)) !== one * MAX_OF_A_TYPE) stock += one;
    }
    return stock;
  }

  private clears(left: number, right: number, rows: number, depth: number, spare: number): boolean {
    if (rows === 0) return true;
    const pieces = this.tailIds[depth] * 8 + spare;
    if (this.failed.get(left, right, pieces) !== UNKNOWN || this.nodes >= this.maxNodes) return false;
    if (!this.tiling.covers(left, right, rows, this.stockAt(depth, spare))) return false;
    const next = this.next[depth];
    const swaps = next !== spare && !(depth === 0 && this.request.holdUsed);
    // The falling piece comes first, so that a clear has few holds.
    const [first, second] = depth === 0 && !this.request.hold ? [spare, next] : [next, spare];
    if (this.clearsWith(first, left, right, rows, depth, second)) return true;
    if (swaps && this.clearsWith(second, left, right, rows, depth, first)) return true;
    if (this.nodes < this.maxNodes) this.failed.add(left, right, pieces, 0);
    return false;
  }

  private clearsWith(type: number, left: number, right: number, rows: number, depth: number, spare: number) {
    if (type === UNSEEN) return false;
    this.expanded++;
    const placements: PackedPlacement[] = [];
    fillColumns(this.columns, left, right, rows);
    findPlacements(placements, this.columns, SPAWNS[type], this.movement);
    for (let bottom = 0; bottom < rows; bottom++) {
      for (const packed of placements) {
        if (bottomOf(packed) !== bottom) continue;
        const cells = FLOOR_CELLS[type][orientationOf(packed)][leftOf(packed)];
        if (bottom + cells.height > rows) continue;
        const restLeft = left ^ (cells.left << bottom);
        const restRight = right ^ (cells.right << bottom);
        const open = openRows(restLeft, restRight);
        if (
          this.clears(
            afterClears(restLeft, open),
            afterClears(restRight, open),
            countOf(open),
            depth + 1,
            spare,
          )
        ) {
          this.path[depth] = placementAt(PIECE_TYPES[type], packed).piece;
          return true;
        }
      }
    }
    return false;
  }
}
