import { defineText } from '../../ui/text/table.ts';

const english = {
  searching: 'Looking for a solution…',
  solvable: { one: 'It can be solved with {count} piece.', other: 'It can be solved with {count} pieces.' },
  unsolvable: 'The coach finds no way to do this with these pieces.',
  undecided: 'The coach gave up its search. There may still be a solution.',
  noCoach: 'The coach could not be started. Reload the page to try again.',

  goal: 'Its goal is “{value}”, but a goal is one of {goals}.',
  count: 'Its count is “{value}”, but a count is a whole number from 1 to {maxCount}.',
  pieces: 'Its number of pieces is “{value}”, but a puzzle has 1 to {maxPieces}.',
  tooTall: 'The stack is taller than the well.',
  noGarbage: 'The goal is to dig, but the well has no garbage.',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
