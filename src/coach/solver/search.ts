import { type Columns, countOf } from '../../bot/columns.ts';
import { turnTableOf } from '../../bot/forms.ts';
import { findPlacements, type Movement, type PackedPlacement, withoutSpin } from '../../bot/placements.ts';
import { PIECE_TYPES, type Piece, type PieceType, spawnPiece } from '../../game/index.ts';
import { afterClears, type Cells, coveredGaps, fillColumns, gapsOf, openRows } from './gaps.ts';
import { Memo, UNKNOWN } from './memo.ts';
import { areGaps, type Place, restingPlaces } from './places.ts';
import type { ClearRequest, ClearSize } from './request.ts';
import { type Stock, Tiling, withOne } from './tiling.ts';

/** Stands for a piece that is not known, and so cannot be placed. */
const UNSEEN = PIECE_TYPES.length;
const SPAWNS = PIECE_TYPES.map(spawnPiece);

/** A piece in a place, with the gaps and the spare piece that it leaves. */
interface Move extends Cells {
  type: number;
  place: Place;
  rows: number;
  spare: number;
  covered: number;
}

function addMoves(moves: Move[], type: number, spare: number, left: number, right: number, rows: number) {
  if (type === UNSEEN) return;
  for (const place of restingPlaces(type, left, right, rows)) {
    const open = openRows(left ^ place.left, right ^ place.right);
    const move = {
      left: afterClears(left ^ place.left, open),
      right: afterClears(right ^ place.right, open),
      type,
      place,
      rows: countOf(open),
      spare,
      covered: 0,
    };
    move.covered = coveredGaps(move.left, move.rows) + coveredGaps(move.right, move.rows);
    moves.push(move);
  }
}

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
  private readonly tailIds: number[] = [];
  private readonly stocks: Stock[] = [];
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
    this.setQueue(next);
    this.maxNodes = this.tiling.maxNodes = maxNodes;
    const { left, right } = this.gaps;
    if (this.isHopeless(left, right, rows, 0, spare)) return null;
    return this.clears(left, right, rows, 0, spare) ? [...this.path] : null;
  }

  private setQueue(next: number[]): void {
    this.next = next;
    for (let depth = next.length - 1, id = 0, stock = 0; depth >= 0; depth--) {
      const key = id * 8 + next[depth];
      id = this.queueIds.get(key) ?? this.queueIds.size + 1;
      this.queueIds.set(key, id);
      stock = withOne(stock, next[depth]);
      this.tailIds[depth] = id;
      this.stocks[depth] = stock;
    }
  }

  /** Whether a position is known to fail, or its pieces could not even tile its gaps. */
  private isHopeless(left: number, right: number, rows: number, depth: number, spare: number): boolean {
    if (rows === 0) return false;
    return (
      !this.tiling.covers(left, right, rows, withOne(this.stocks[depth], spare)) ||
      this.failed.get(left, right, this.tailIds[depth] * 8 + spare) !== UNKNOWN
    );
  }

  private clears(left: number, right: number, rows: number, depth: number, spare: number): boolean {
    if (rows === 0) return true;
    const next = this.next[depth];
    const swaps = next !== spare && !(depth === 0 && this.request.holdUsed);
    // The falling piece comes first, so that a clear has few holds.
    const [falling, other] = depth === 0 && !this.request.hold ? [spare, next] : [next, spare];
    const moves: Move[] = [];
    addMoves(moves, falling, other, left, right, rows);
    if (swaps) addMoves(moves, other, falling, left, right, rows);
    // A well without overhangs is the likeliest to be cleared, and the easiest for a player.
    moves.sort((a, b) => a.covered - b.covered);
    this.expanded++;

    const reachable: PackedPlacement[][] = [];
    for (const move of moves) {
      if (this.nodes >= this.maxNodes) return false;
      const { type, place } = move;
      if (this.isHopeless(move.left, move.right, move.rows, depth + 1, move.spare)) continue;
      // Following every kick is the slowest step, so it is left to the few places that need it.
      if (!areGaps(place.above, left, right)) {
        reachable[type] ??= this.reachable(type, left, right, rows);
        if (!reachable[type].includes(place.packed)) continue;
      }
      if (!this.clears(move.left, move.right, move.rows, depth + 1, move.spare)) continue;
      this.path[depth] = place.piece;
      return true;
    }
    if (this.nodes < this.maxNodes) this.failed.add(left, right, this.tailIds[depth] * 8 + spare, 0);
    return false;
  }

  private reachable(type: number, left: number, right: number, rows: number): PackedPlacement[] {
    const placements: PackedPlacement[] = [];
    fillColumns(this.columns, left, right, rows);
    findPlacements(placements, this.columns, SPAWNS[type], this.movement);
    return placements.map(withoutSpin);
  }
}
