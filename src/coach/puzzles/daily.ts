import { createRandom, type Piece, RULE_SETS } from '../../game/index.ts';
import { isSolvable } from '../exercises/index.ts';
import { type Day, weekdayOf } from './days.ts';
import { draftCombo, draftDig, draftPerfect, draftQuad, draftSpinDouble, draftSpinTriple } from './drafts.ts';
import { exerciseOf, type Puzzle } from './puzzle.ts';
import { openingRequest } from './request.ts';
import { findShortest, hasMoreFirstMoves } from './search.ts';

/** From Monday to Sunday. */
const WEEK = [
  { goal: { name: 'spinDouble', count: 1, pieces: 3 }, drafter: draftSpinDouble },
  { goal: { name: 'perfect', count: 1, pieces: 4 }, drafter: draftPerfect },
  { goal: { name: 'combo', count: 6, pieces: 6 }, drafter: draftCombo },
  { goal: { name: 'quad', count: 1, pieces: 5 }, drafter: draftQuad },
  { goal: { name: 'dig', count: 1, pieces: 5 }, drafter: draftDig },
  { goal: { name: 'spinTriple', count: 1, pieces: 4 }, drafter: draftSpinTriple },
  { goal: { name: 'perfect', count: 1, pieces: 6 }, drafter: draftPerfect },
] as const;

export interface DailyPuzzle extends Puzzle {
  goal: (typeof WEEK)[number]['goal'];
  solution: Piece[];
}

/** A draft whose search takes more nodes than this is thrown away. */
const MAX_NODES = 400;
/** Of the dozens of ways to play the first piece, at most this many may lead to the goal. */
const MAX_FIRST_MOVES = 2;

/** The puzzle of a date, which is the same on every device. Its solution has been played through the engine. */
export function dailyPuzzle(day: Day): DailyPuzzle {
  const { goal, drafter } = WEEK[weekdayOf(day)];
  for (const random = createRandom(day); ; ) {
    const draft = drafter(random, goal.pieces);
    if (!draft) continue;
    const position = { board: draft.board, queue: draft.queue.join(''), hold: null };
    const puzzle = { position, rules: RULE_SETS.modern, seed: 0, goal };
    const request = openingRequest(puzzle);
    const { solution } = findShortest(request, MAX_NODES);
    if (solution?.length !== goal.pieces || hasMoreFirstMoves(request, MAX_FIRST_MOVES)) continue;
    if (isSolvable({ ...exerciseOf(puzzle), solution })) return { ...puzzle, solution };
  }
}
