import * as v from 'valibot';
import {
  checkHeader,
  DIFFICULTIES,
  type Difficulty,
  parseJsonFile,
  validate,
  writeJson,
} from '../game/index.ts';
import type { OnStorageError } from './errors.ts';
import { type Format, LocalItem } from './local-item.ts';

const KEY = 'stackglow.journey';
const FORMAT = 'stackglow-journey';
const VERSION = 1;
const MAX_BYTES = 100_000;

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

const PROGRESS_FORMAT: Format<JourneyProgress> = {
  fresh: () => v.parse(ProgressSchema, {}),
  read(bytes) {
    const data = parseJsonFile(bytes, MAX_BYTES);
    checkHeader(data, FORMAT, VERSION);
    return validate(ProgressSchema, data);
  },
  write: (progress) => writeJson({ format: FORMAT, version: VERSION, ...progress }),
};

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
