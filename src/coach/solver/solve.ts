import type { Piece } from '../../game/index.ts';
import { type ClearRequest, clearSizes } from './request.ts';
import { ClearSearch } from './search.ts';

export interface ClearStep {
  /** Whether to press hold first. */
  holds: boolean;
  /** Where the piece locks, in the well as the steps before it have left it. */
  piece: Piece;
}

export interface PerfectClear {
  rows: number;
  steps: ClearStep[];
}

export interface ClearAnswer {
  clear: PerfectClear | null;
  /** Whether the search stopped at `maxNodes`, so that there may be a clear after all. */
  gaveUp: boolean;
}

function stepsOf(pieces: Piece[], { queue, hold }: ClearRequest): ClearStep[] {
  let index = 0;
  let holdIsEmpty = !hold;
  return pieces.map((piece) => {
    const holds = piece.type !== queue[index];
    index += holds && holdIsEmpty ? 2 : 1;
    holdIsEmpty &&= !holds;
    return { holds, piece };
  });
}

/** Finds the perfect clear of the fewest rows. The same request always gets the same answer. */
export function findPerfectClear(request: ClearRequest): ClearAnswer {
  let nodesLeft = request.maxNodes ?? Number.POSITIVE_INFINITY;
  for (const size of clearSizes(request)) {
    if (size.pieces > request.queue.length + (request.hold ? 1 : 0)) break;
    const search = new ClearSearch(request, size);
    const pieces = search.solve(request.queue, nodesLeft);
    if (pieces) return { clear: { rows: size.rows, steps: stepsOf(pieces, request) }, gaveUp: false };
    nodesLeft -= search.nodes;
    if (nodesLeft <= 0) return { clear: null, gaveUp: true };
  }
  return { clear: null, gaveUp: false };
}
