import * as v from 'valibot';
import { checkHeader, parseJsonFile, validate, writeJson } from '../game/index.ts';
import type { OnStorageError } from './errors.ts';
import { type Format, LocalItem } from './local-item.ts';

const KEY = 'stackglow.puzzles';
const FORMAT = 'stackglow-puzzles';
const VERSION = 1;
const MAX_BYTES = 2_000_000;

const ResultSchema = v.object({
  /** Only a puzzle that was solved on time counts for the streak. */
  solved: v.optional(v.picklist(['onTime', 'late'])),
  /** Whether a move was shown before it was first solved. */
  helped: v.optional(v.boolean()),
});
export type PuzzleResult = v.InferOutput<typeof ResultSchema>;

/** By the puzzle's date, as 2027-01-31. */
export type PuzzleResults = Record<string, PuzzleResult>;
const FileSchema = v.object({ days: v.record(v.pipe(v.string(), v.isoDate()), ResultSchema) });

const RESULTS_FORMAT: Format<PuzzleResults> = {
  fresh: () => ({}),
  read(bytes) {
    const data = parseJsonFile(bytes, MAX_BYTES);
    checkHeader(data, FORMAT, VERSION);
    return validate(FileSchema, data).days;
  },
  write: (days) => writeJson({ format: FORMAT, version: VERSION, days }),
};

export function storedPuzzleResults(
  onError: OnStorageError,
  storage?: () => Storage,
): LocalItem<PuzzleResults> {
  return new LocalItem(KEY, RESULTS_FORMAT, onError, storage);
}
