export { type DailyPuzzle, dailyPuzzle } from './daily.ts';
export * from './days.ts';
export * from './link.ts';
export * from './puzzle.ts';
export { attemptRequest, openingRequest } from './request.ts';
export { findShortest, type GoalAnswer, solveGoal } from './search.ts';
export * from './streak.ts';
