import * as v from 'valibot';
import { Attempt, type Exercise, routeStyleOf, routeTo } from '../../coach/exercises/index.ts';
import { wholeNumber } from '../../game/index.ts';
import { EntryItem } from '../../shell/entry-item.ts';
import { PieceSchema } from '../../storage/practice-state.ts';

const RoundResultSchema = v.object({
  round: wholeNumber(0),
  solved: v.boolean(),
  /** The milliseconds and the pieces of the last attempt. */
  time: wholeNumber(0),
  pieces: wholeNumber(0),
  misses: wholeNumber(0),
  /** Whether a move was shown. */
  helped: v.boolean(),
});
/** How one round has gone, over all of its attempts. */
export type RoundResult = v.InferOutput<typeof RoundResultSchema>;

const BookmarkSchema = v.object({
  /** The rounds that have ended. */
  results: v.array(RoundResultSchema),
  current: RoundResultSchema,
  /** The current round's position as JSON, and the pieces that have locked in it. */
  start: v.string(),
  placed: v.array(PieceSchema),
  over: v.boolean(),
});
/** Where a set of exercises was left. */
export type Bookmark = v.InferOutput<typeof BookmarkSchema>;

export function bookmarkAt(entry: string): EntryItem<Bookmark> {
  return new EntryItem('stackglow.exercise-bookmark', BookmarkSchema, entry);
}

export const startOf = ({ position }: Exercise) => JSON.stringify(position);

/** An attempt with the bookmark's pieces in place. A round that was dealt anew, or that runs on a clock, starts over. */
export function attemptAt(exercise: Exercise, { start, placed }: Bookmark): Attempt {
  const attempt = new Attempt(exercise);
  if (start !== startOf(exercise) || exercise.gravity || exercise.attacks) return attempt;
  attempt.advance(0);
  for (const piece of placed) {
    const moves = routeTo(attempt.game, piece, routeStyleOf(exercise));
    if (!moves) break;
    for (const type of moves) attempt.apply({ type, at: 0, repeat: false });
  }
  return attempt;
}
