import * as v from 'valibot';
import { wholeNumber } from '../game/index.ts';
import type { OnStorageError } from './errors.ts';
import { jsonFormat } from './json-format.ts';
import { LocalItem } from './local-item.ts';

const KEY = 'stackglow.learning';

export const MAX_STARS = 3;

const ProgressSchema = v.object({
  /** The names of the lessons that have been finished. */
  lessons: v.optional(v.array(v.string()), []),
  /** The most stars that each drill or opener has earned. */
  stars: v.optional(v.record(v.string(), wholeNumber(0, MAX_STARS)), {}),
  /** Whether the player has turned down the title's offer of a first lesson. */
  offerDeclined: v.optional(v.boolean(), false),
  /** Whether the player has asked for all the figures of a game, in place of a beginner's few. */
  allFigures: v.optional(v.boolean(), false),
});
export type LearningProgress = v.InferOutput<typeof ProgressSchema>;

const PROGRESS_FORMAT = jsonFormat<LearningProgress>({
  name: 'stackglow-learning',
  version: 1,
  maxBytes: 100_000,
  schema: ProgressSchema,
  fresh: () => v.parse(ProgressSchema, {}),
});

export function storedLearning(
  onError: OnStorageError,
  storage?: () => Storage,
): LocalItem<LearningProgress> {
  return new LocalItem(KEY, PROGRESS_FORMAT, onError, storage);
}

export function withLesson(progress: LearningProgress, name: string): LearningProgress {
  return { ...progress, lessons: [...new Set([...progress.lessons, name])] };
}

/** The progress with these stars, unless the drill has earned more. */
export function withStars(progress: LearningProgress, name: string, stars: number): LearningProgress {
  return { ...progress, stars: { ...progress.stars, [name]: Math.max(stars, progress.stars[name] ?? 0) } };
}

/** Everything that either progress has earned. */
export function joinLearning(own: LearningProgress, other: LearningProgress): LearningProgress {
  const stars = Object.entries(other.stars);
  return stars.reduce(
    (joined, [name, count]) => withStars(joined, name, count),
    other.lessons.reduce(withLesson, own),
  );
}
