import {
  createRandom,
  enteringPiece,
  judgeSpin,
  type Move,
  type Random,
  randomFraction,
} from '../game/index.ts';
import type { Opening } from './beam.ts';
import { columnsOf, lockInto } from './columns.ts';
import { FORMS } from './forms.ts';
import { bottomOf, leftOf, orientationOf, type Placement, placementAt } from './placements.ts';
import type { Plan, Question } from './question.ts';
import { findRoute, follow, UNTOUCHED } from './route.ts';
import { Search } from './search.ts';

function linesClearedBy({ masks, solidRows }: Question, { piece }: Placement): number {
  const { stamp, shape } = FORMS[piece.type][piece.orientation];
  return lockInto([], columnsOf(masks), stamp, piece.x + shape.left, piece.y + shape.bottom, solidRows);
}

function planOf(question: Question, from: Placement, moves: Move[]): Plan {
  const end = follow(question, from, moves);
  return {
    moves,
    piece: end.piece,
    spin: judgeSpin(question.rules, end.spin, linesClearedBy(question, end)),
  };
}

/** The plan that locks the falling piece at `goal`, or the one that a hold brings. Null if there is no way. */
export function planFor(question: Question, goal: Placement, holds = false): Plan | null {
  const from: Placement = holds
    ? { piece: enteringPiece(question.masks, goal.piece.type, question.gravity), spin: 'none' }
    : { piece: question.piece, spin: question.spin };
  // A spin that gains nothing is not worth a soft drop.
  const { spins } = question.rules;
  const counts = spins === 'allFull' || (spins === 'fullAndMini' && linesClearedBy(question, goal) > 0);
  const handling = holds ? { ...question.handling, spent: UNTOUCHED } : question.handling;
  const moves = findRoute(question, from, counts ? goal : { ...goal, spin: 'none' }, handling);
  return moves && planOf(question, from, holds ? ['hold', ...moves] : moves);
}

/** The best opening as it ends up with one tap too many or too few. */
function slipOf(openings: Opening[], random: Random): Opening[] {
  const [meant] = openings;
  const side = randomFraction(random) < 0.5 ? -1 : 1;
  return openings
    .filter(({ from, spot }) => from === meant.from && orientationOf(spot) === orientationOf(meant.spot))
    .filter(({ spot }) => leftOf(spot) === leftOf(meant.spot) + side)
    .sort((a, b) => bottomOf(b.spot) - bottomOf(a.spot));
}

/** The same question always gets the same plan. */
export function think(question: Question): Plan {
  const random = createRandom(question.seed);
  const openings = new Search(question, random).openings();
  const slips = randomFraction(random) < question.level.slips ? slipOf(openings, random) : [];
  for (const { from, type, spot } of [...slips, ...openings]) {
    const plan = planFor(question, placementAt(type, spot), from === 'hold');
    if (plan) return plan;
  }
  return planOf(question, question, ['hard']);
}
