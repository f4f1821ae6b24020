import {
  DRILLS,
  type DrillName,
  type OpenerName,
  openerExercise,
  searchingGuide,
} from '../../coach/drills/index.ts';
import { CHAPTER_NAMES, LESSONS, type Lesson } from '../../coach/lessons/index.ts';
import type { Random } from '../../game/index.ts';
import type { RoundResult } from '../../play/exercises/bookmark.ts';
import type { ExerciseSet } from '../../play/exercises/exercise-session.ts';
import { MAX_STARS } from '../../storage/learning-progress.ts';

export const SIDES = ['both', 'plain', 'mirrored'] as const;
export type Side = (typeof SIDES)[number];

const OPENER_ROUNDS = 4;
const COMMON = { exit: 'learn', guide: searchingGuide };

export function lessonSet(lesson: Lesson): ExerciseSet {
  return {
    ...COMMON,
    rounds: lesson.steps.length,
    exerciseAt: (round) => lesson.steps[round].exercise,
    // The first lesson is for someone who does not yet know that a move can be asked for.
    hints: lesson === LESSONS[0] ? 'always' : 'whenStuck',
    taps: CHAPTER_NAMES.indexOf(lesson.chapter) < CHAPTER_NAMES.indexOf('finesse'),
  };
}

export function drillSet(name: DrillName, random: Random): ExerciseSet {
  const { rounds, survival } = DRILLS[name];
  return {
    ...COMMON,
    rounds: rounds.length,
    exerciseAt: (round) => rounds[round](random),
    endsOnMiss: survival,
  };
}

export function isMirrored(side: Side, round: number): boolean {
  return side === 'both' ? round % 2 === 1 : side === 'mirrored';
}

export function openerSet(name: OpenerName, side: Side, guided: boolean, random: Random): ExerciseSet {
  return {
    ...COMMON,
    rounds: OPENER_ROUNDS,
    exerciseAt: (round) => openerExercise(name, isMirrored(side, round), random),
    hints: guided ? 'always' : 'asked',
  };
}

export function solvedOf(results: readonly RoundResult[]): number {
  return results.filter(({ solved }) => solved).length;
}

/** A survival drill gives a star for each round. Any other gives one, one more without a miss, and one without help. */
export function starsOf({ endsOnMiss }: ExerciseSet, results: readonly RoundResult[]): number {
  if (endsOnMiss) return solvedOf(results);
  return (
    MAX_STARS -
    Number(results.some(({ misses }) => misses > 0)) -
    Number(results.some(({ helped }) => helped))
  );
}
