import { Attempt } from './attempt.ts';
import type { Exercise } from './exercise.ts';
import { followExercise, type Guide } from './guide.ts';
import { routeStyleOf, routeTo } from './route.ts';

const MS_PER_PIECE = 500;
const MAX_PIECES = 1000;

/** Plays an exercise through the engine as a guide says, until it has an outcome or the guide has no move. */
export function playThrough(exercise: Exercise, guide: Guide = followExercise): Attempt {
  const attempt = new Attempt(exercise);
  attempt.advance(0);
  for (let n = 1; n <= MAX_PIECES && !attempt.standing.outcome; n++) {
    const piece = guide(attempt);
    const moves = piece && routeTo(attempt.game, piece, routeStyleOf(exercise));
    if (!moves) break;
    for (const type of moves) attempt.apply({ type, at: attempt.game.time, repeat: false });
    attempt.advance(n * MS_PER_PIECE);
  }
  return attempt;
}

/** Whether the exercise's own solution meets its objectives. */
export function isSolvable(exercise: Exercise): boolean {
  return playThrough(exercise).standing.outcome === 'solved';
}
