import { dailyPuzzle, solveGoal } from './puzzles/index.ts';
import { gradeTurn, puzzleOf } from './review/index.ts';
import { findPerfectClear, perfectClearChance } from './solver/index.ts';

/** What the coach's worker can be asked. Arguments and results are plain data. */
export const COACH_CALLS = {
  findPerfectClear,
  perfectClearChance,
  gradeTurn,
  puzzleOf,
  dailyPuzzle,
  solveGoal,
};
