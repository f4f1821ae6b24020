import {
  type Course,
  type Difficulty,
  type GameEvent,
  levelAt,
  type Setup,
  Tape,
  type WellRecord,
} from '../../game/index.ts';
import { GRADES, type Grade } from '../../storage/journey-progress.ts';
import { type Visit, visitsOf } from './visits.ts';

/**
 * The points a line, at level 1, that earn an S, an A and a B. Singles give 100, doubles 150,
 * quads 200, and back-to-back quads 300.
 */
const POINTS_FOR_GRADE: Record<Difficulty, number[]> = {
  gentle: [190, 145, 115],
  bold: [260, 190, 135],
  fierce: [320, 230, 160],
};

/** Each rescue costs one grade. */
export function gradeOf(difficulty: Difficulty, pointsPerLine: number, rescues: number): Grade {
  const missed = POINTS_FOR_GRADE[difficulty].filter((points) => pointsPerLine < points).length;
  return GRADES[Math.min(GRADES.length - 1, missed + rescues)];
}

/** Grades each world of a course as it ends, from the game's events alone. */
export class Grader {
  readonly grades: Grade[] = [];
  private readonly visits: Visit[];
  private lines = 0;
  private tally = { points: 0, lines: 0, rescues: 0 };

  constructor(private readonly course: Course) {
    this.visits = visitsOf(course);
  }

  handleEvent(event: GameEvent): void {
    const { course, tally, grades, visits } = this;
    if (event.type === 'wipe') tally.rescues++;
    if (event.type !== 'lock') return;
    tally.points += event.points / levelAt(course, this.lines);
    tally.lines += event.lines;
    this.lines += event.lines;
    while (grades.length < visits.length && this.lines >= visits[grades.length].until) {
      grades.push(gradeOf(course.difficulty, tally.points / tally.lines, tally.rescues));
      this.tally = { points: 0, lines: 0, rescues: 0 };
    }
  }
}

const SLICE_MS = 60_000;

/** The grades that a recorded Journey earned. */
export function gradesOfRecord(course: Course, setup: Setup, record: WellRecord): Grade[] {
  const grader = new Grader(course);
  new Tape(setup, record).playOut(SLICE_MS, (events) => {
    for (const event of events) grader.handleEvent(event);
  });
  return grader.grades;
}
