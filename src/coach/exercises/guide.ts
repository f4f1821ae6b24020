import type { Piece } from '../../game/index.ts';
import type { Attempt } from './attempt.ts';
import { openPlaces, sameCells } from './judge.ts';
import { findOrder } from './order.ts';

/** The guide plans this many pieces ahead, which is two bags. */
const LOOKAHEAD = 14;

/** Says where the next piece should lock, or null if it sees no way on from here. */
export type Guide = (attempt: Attempt) => Piece | null;

function nextOfSolution({ exercise, standing }: Attempt): Piece | undefined {
  const { solution = [] } = exercise;
  const follows = standing.placed.every((piece, n) => n < solution.length && sameCells(piece, solution[n]));
  return follows ? solution.at(standing.placed.length) : undefined;
}

/** The first of the open places in an order that the queue and the hold allow, also for the places that follow. */
function nextOfPlaces({ exercise, standing, game }: Attempt): Piece | undefined {
  if (!game.piece) return undefined;
  const groups = [openPlaces(exercise, standing)];
  for (const objective of exercise.objectives.slice(standing.objective + 1, standing.objective + LOOKAHEAD)) {
    if (objective.kind !== 'place') break;
    groups.push(objective.pieces);
  }
  const { hold, holdUsed, rules } = game;
  const queue = [game.piece.type, ...game.queue].slice(0, LOOKAHEAD);
  return findOrder({ masks: game.well.masks, queue, hold, holdUsed, rules }, groups)?.[0];
}

/** The guide that needs only the exercise: it follows the solution, or else the places that the objective names. */
export const followExercise: Guide = (attempt) => {
  const { objective, standing } = attempt;
  if (standing.outcome) return null;
  if (objective.kind === 'place') return nextOfPlaces(attempt) ?? null;
  return nextOfSolution(attempt) ?? (objective.kind === 'choose' ? objective.among[0] : null);
};
