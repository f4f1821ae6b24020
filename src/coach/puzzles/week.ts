import type { Goal } from './puzzle.ts';

/** The daily puzzle's goal from Monday to Sunday. They get harder through the week. */
export const WEEK: Goal[] = [
  { name: 'spinDouble', count: 1, pieces: 3 },
  { name: 'perfect', count: 1, pieces: 4 },
  { name: 'combo', count: 6, pieces: 6 },
  { name: 'quad', count: 1, pieces: 5 },
  { name: 'dig', count: 1, pieces: 5 },
  { name: 'spinTriple', count: 1, pieces: 4 },
  { name: 'perfect', count: 1, pieces: 6 },
];
