import type { PuzzleFault } from '../../coach/puzzles/link.ts';
import { GOAL_NAMES, MAX_GOAL_COUNT, MAX_PUZZLE_PIECES } from '../../coach/puzzles/puzzle.ts';
import type { GoalAnswer } from '../../coach/puzzles/search.ts';
import { t } from './text.ts';

/** What the search for a solution has come to, or with null that it goes on. */
export function verdictOf(answer: GoalAnswer | null): string {
  if (!answer) return t('searching');
  if (answer.solution) return t('solvable', { count: answer.solution.length });
  return t(answer.gaveUp ? 'undecided' : 'unsolvable');
}

export function faultText(fault: PuzzleFault, value = ''): string {
  const limits = { goals: GOAL_NAMES.join(', '), maxCount: MAX_GOAL_COUNT, maxPieces: MAX_PUZZLE_PIECES };
  return t(fault, { ...limits, value: value.slice(0, 40) });
}
