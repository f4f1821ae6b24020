import { createRandom, type Piece, RULE_SETS } from '../../game/index.ts';
import { isSolvable } from '../exercises/index.ts';
import { type Day, weekdayOf } from './days.ts';
import {
  type Drafter,
  draftCombo,
  draftDig,
  draftPerfect,
  draftQuad,
  draftSpinDouble,
  draftSpinTriple,
} from './drafts.ts';
import { exerciseOf, type Goal, type Puzzle } from './puzzle.ts';
import { openingRequest } from './request.ts';
import { hasMoreFirstMoves, solveGoal } from './search.ts';
import { WEEK } from './week.ts';

export interface SolvedPuzzle extends Puzzle {
  solution: Piece[];
}

const DRAFTERS: Partial<Record<Goal['name'], Drafter>> = {
  spinDouble: draftSpinDouble,
  spinTriple: draftSpinTriple,
  combo: draftCombo,
  perfect: draftPerfect,
  dig: draftDig,
  quad: draftQuad,
};

/** A draft whose search takes more nodes than this is thrown away. */
const MAX_NODES = 400;
/** Of the 25 to 70 ways to play the first piece, at most so many lead to the goal. */
const MAX_FIRST_MOVES = 2;

/** The puzzle of a date, which is the same on every device. Its solution has been played through the engine. */
export function dailyPuzzle(day: Day): SolvedPuzzle {
  const goal = WEEK[weekdayOf(day)];
  for (const random = createRandom(day); ; ) {
    const draft = DRAFTERS[goal.name]?.(random, goal.pieces);
    if (!draft) continue;
    const position = { board: draft.board, queue: draft.queue.join(''), hold: null };
    const puzzle = { position, rules: RULE_SETS.modern, seed: 0, goal };
    const request = openingRequest(puzzle);
    const { solution } = solveGoal(request, MAX_NODES);
    if (solution?.length !== goal.pieces || hasMoreFirstMoves(request, MAX_FIRST_MOVES)) continue;
    if (isSolvable({ ...exerciseOf(puzzle), solution })) return { ...puzzle, solution };
  }
}
