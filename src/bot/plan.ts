import {
  createRandom,
  enteringPiece,
  judgeSpin,
  type Move,
  type Random,
  randomFraction,
} from '../game/index.ts';
import { columnsOf, lockInto } from './columns.ts';
import { FORMS } from './forms.ts';
import type { Placement } from './placements.ts';
import { type Choice, rankChoices } from './rank.ts';
import { findRoute, follow, UNTOUCHED } from './route.ts';
import type { BotPosition, Plan, SearchRequest } from './search-request.ts';

function linesClearedBy({ masks, solidRows }: BotPosition, { piece }: Placement): number {
  const { stamp, shape } = FORMS[piece.type][piece.orientation];
  return lockInto([], columnsOf(masks), stamp, piece.x + shape.left, piece.y + shape.bottom, solidRows);
}

function planOf(position: BotPosition, from: Placement, moves: Move[]): Plan {
  const end = follow(position, from, moves);
  return {
    moves,
    piece: end.piece,
    spin: judgeSpin(position.rules, end.spin, linesClearedBy(position, end)),
  };
}

/** The plan that locks the falling piece at `goal`, or the one that a hold brings. Null if there is no way. */
export function planFor(position: BotPosition, goal: Placement, holds = false): Plan | null {
  const from: Placement = holds
    ? {
        piece: enteringPiece(position.masks, goal.piece.type, position.gravity, position.liftsSpawn),
        spin: 'none',
      }
    : { piece: position.piece, spin: position.spin };
  // A spin that gains nothing is not worth a soft drop.
  const { spins } = position.rules;
  const counts = spins === 'allFull' || (spins !== 'none' && linesClearedBy(position, goal) > 0);
  const handling = holds ? { ...position.handling, spent: UNTOUCHED } : position.handling;
  const moves = findRoute(position, from, counts ? goal : { ...goal, spin: 'none' }, handling);
  return moves && planOf(position, from, holds ? ['hold', ...moves] : moves);
}

/** The plan for the first of the choices that keys can reach, or null if there is none. */
export function planFirst(position: BotPosition, choices: readonly Choice[]): Plan | null {
  for (const choice of choices) {
    const plan = planFor(position, choice, choice.holds);
    if (plan) return plan;
  }
  return null;
}

/** Where the best choice ends up with one tap too many or too few. */
function slipOf(choices: readonly Choice[], random: Random): Choice[] {
  const [meant] = choices;
  const side = randomFraction(random) < 0.5 ? -1 : 1;
  return choices
    .filter(({ holds, piece }) => holds === meant.holds && piece.orientation === meant.piece.orientation)
    .filter(({ piece }) => piece.x === meant.piece.x + side)
    .sort((a, b) => b.piece.y - a.piece.y);
}

/** Searches for the best placement, and returns its keys. The same request always gets the same plan. */
export function planMove(request: SearchRequest): Plan {
  const random = createRandom(request.seed);
  const choices = rankChoices(request, random);
  const slips = randomFraction(random) < request.level.slips ? slipOf(choices, random) : [];
  return planFirst(request, [...slips, ...choices]) ?? planOf(request, request, ['hard']);
}
