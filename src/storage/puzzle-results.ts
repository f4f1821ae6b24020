import * as v from 'valibot';
import type { OnStorageError } from './errors.ts';
import { jsonFormat } from './json-format.ts';
import { LocalItem } from './local-item.ts';

const KEY = 'stackglow.puzzles';

const ResultSchema = v.object({
  /** Only a puzzle that was solved on time counts for the streak. */
  solved: v.optional(v.picklist(['onTime', 'late'])),
  /** Whether a move was shown before it was first solved. */
  helped: v.optional(v.boolean()),
});
export type PuzzleResult = v.InferOutput<typeof ResultSchema>;

/** By the puzzle's date, as 2027-01-31. */
export type PuzzleResults = Record<string, PuzzleResult>;

const RESULTS_FORMAT = jsonFormat<PuzzleResults>({
  name: 'stackglow-puzzles',
  version: 1,
  maxBytes: 2_000_000,
  schema: v.record(v.pipe(v.string(), v.isoDate()), ResultSchema),
  field: 'days',
  fresh: () => ({}),
});

export function storedPuzzleResults(
  onError: OnStorageError,
  storage?: () => Storage,
): LocalItem<PuzzleResults> {
  return new LocalItem(KEY, RESULTS_FORMAT, onError, storage);
}

const worthOf = ({ solved }: PuzzleResult) => (solved === 'onTime' ? 2 : solved ? 1 : 0);

/** The better result of each day. */
export function joinPuzzleResults(own: PuzzleResults, other: PuzzleResults): PuzzleResults {
  const better = Object.entries(other).filter(
    ([day, result]) => !own[day] || worthOf(result) > worthOf(own[day]),
  );
  return { ...own, ...Object.fromEntries(better) };
}
