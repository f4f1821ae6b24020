import * as v from 'valibot';
import { DIFFICULTIES, type Difficulty } from '../game/index.ts';
import type { OnStorageError } from './errors.ts';
import { jsonFormat } from './json-format.ts';
import { LocalItem } from './local-item.ts';

const KEY = 'stackglow.journey';

/** The best comes first. */
export const GRADES = ['S', 'A', 'B', 'C', 'D'] as const;
export type Grade = (typeof GRADES)[number];

const GradesByWorld = v.optional(v.record(v.string(), v.picklist(GRADES)), {});
const ProgressSchema = v.object({
  /** The one that was last chosen. */
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'gentle'),
  /** The best grade of each world that has been finished, by difficulty. */
  grades: v.optional(v.object(v.entriesFromList(DIFFICULTIES, GradesByWorld)), {}),
});
export type JourneyProgress = v.InferOutput<typeof ProgressSchema>;

const PROGRESS_FORMAT = jsonFormat<JourneyProgress>({
  name: 'stackglow-journey',
  version: 1,
  maxBytes: 100_000,
  schema: ProgressSchema,
  fresh: () => v.parse(ProgressSchema, {}),
});

export function storedJourney(onError: OnStorageError, storage?: () => Storage): LocalItem<JourneyProgress> {
  return new LocalItem(KEY, PROGRESS_FORMAT, onError, storage);
}

/** The progress with this grade, unless the world has a better one. */
export function withGrade(
  progress: JourneyProgress,
  difficulty: Difficulty,
  world: string,
  grade: Grade,
): JourneyProgress {
  const grades = progress.grades[difficulty];
  if (world in grades && GRADES.indexOf(grades[world]) <= GRADES.indexOf(grade)) return progress;
  return { ...progress, grades: { ...progress.grades, [difficulty]: { ...grades, [world]: grade } } };
}

/** The better grade of each world. */
export function joinJourneys(own: JourneyProgress, other: JourneyProgress): JourneyProgress {
  let joined = own;
  for (const difficulty of DIFFICULTIES)
    for (const [world, grade] of Object.entries(other.grades[difficulty]))
      joined = withGrade(joined, difficulty, world, grade);
  return joined;
}
