import type { Exercise } from '../exercises/exercise.ts';
import { BATTLE, SPINS } from './attack.ts';
import { MOVING, STACKING } from './basics.ts';
import { DIGGING, FINESSE } from './skills.ts';

/** Chapters hold lessons, and lessons hold steps, all in the order in which they are taught. Their names key their text. */
const COURSE = {
  moving: MOVING,
  stacking: STACKING,
  digging: DIGGING,
  finesse: FINESSE,
  spins: SPINS,
  battle: BATTLE,
};

type KeysOfEach<T> = T extends unknown ? keyof T : never;
type ValuesOfEach<T> = T extends unknown ? T[keyof T] : never;

export type ChapterName = keyof typeof COURSE;
export type LessonName = KeysOfEach<ValuesOfEach<typeof COURSE>>;
export type StepName = KeysOfEach<ValuesOfEach<ValuesOfEach<typeof COURSE>>>;

export interface Lesson {
  name: LessonName;
  chapter: ChapterName;
  steps: { name: StepName; exercise: Exercise }[];
}

export const CHAPTER_NAMES = Object.keys(COURSE) as readonly ChapterName[];

export const LESSONS: readonly Lesson[] = CHAPTER_NAMES.flatMap((chapter) =>
  Object.entries<Record<string, Exercise>>(COURSE[chapter]).map(([name, steps]) => ({
    name: name as LessonName,
    chapter,
    steps: Object.entries(steps).map(([step, exercise]) => ({ name: step as StepName, exercise })),
  })),
);
