import {
  createRandom,
  enteringPiece,
  judgeSpin,
  type Move,
  type Random,
  randomFraction,
} from '../game/index.ts';
import type { FirstMove } from './beam.ts';
import { columnsOf, lockInto } from './columns.ts';
import { FORMS } from './forms.ts';
import { bottomOf, leftOf, orientationOf, type Placement, placementAt } from './placements.ts';
import { findRoute, follow, UNTOUCHED } from './route.ts';
import { Search } from './search.ts';
import type { Plan, SearchRequest } from './search-request.ts';

function linesClearedBy({ masks, solidRows }: SearchRequest, { piece }: Placement): number {
  const { stamp, shape } = FORMS[piece.type][piece.orientation];
  return lockInto([], columnsOf(masks), stamp, piece.x + shape.left, piece.y + shape.bottom, solidRows);
}

function planOf(request: SearchRequest, from: Placement, moves: Move[]): Plan {
  const end = follow(request, from, moves);
  return {
    moves,
    piece: end.piece,
    spin: judgeSpin(request.rules, end.spin, linesClearedBy(request, end)),
  };
}

/** The plan that locks the falling piece at `goal`, or the one that a hold brings. Null if there is no way. */
export function planFor(request: SearchRequest, goal: Placement, holds = false): Plan | null {
  const from: Placement = holds
    ? {
        piece: enteringPiece(request.masks, goal.piece.type, request.gravity, request.liftsSpawn),
        spin: 'none',
      }
    : { piece: request.piece, spin: request.spin };
  // A spin that gains nothing is not worth a soft drop.
  const { spins } = request.rules;
  const counts = spins === 'allFull' || (spins !== 'none' && linesClearedBy(request, goal) > 0);
  const handling = holds ? { ...request.handling, spent: UNTOUCHED } : request.handling;
  const moves = findRoute(request, from, counts ? goal : { ...goal, spin: 'none' }, handling);
  return moves && planOf(request, from, holds ? ['hold', ...moves] : moves);
}

/** Where the best first move ends up with one tap too many or too few. */
function slipOf(firstMoves: FirstMove[], random: Random): FirstMove[] {
  const [meant] = firstMoves;
  const side = randomFraction(random) < 0.5 ? -1 : 1;
  return firstMoves
    .filter(
      ({ from, packed }) => from === meant.from && orientationOf(packed) === orientationOf(meant.packed),
    )
    .filter(({ packed }) => leftOf(packed) === leftOf(meant.packed) + side)
    .sort((a, b) => bottomOf(b.packed) - bottomOf(a.packed));
}

/** Searches for the best placement, and returns its keys. The same request always gets the same plan. */
export function planMove(request: SearchRequest): Plan {
  const random = createRandom(request.seed);
  const firstMoves = new Search(request, random).firstMoves();
  const slips = randomFraction(random) < request.level.slips ? slipOf(firstMoves, random) : [];
  for (const { from, type, packed } of [...slips, ...firstMoves]) {
    const plan = planFor(request, placementAt(type, packed), from === 'hold');
    if (plan) return plan;
  }
  return planOf(request, request, ['hard']);
}
