import { describe, expect, test } from 'vitest';
import { DIFFICULTIES, SetupSchema, validate } from '../../src/game/index.ts';
import { courseOf, journeySetup, STAGES, shortCourse } from '../../src/game/rules/stages.ts';
import { Grader, gradeOf, gradesOfRecord } from '../../src/play/journey/grades.ts';
import { visitsOf } from '../../src/play/journey/visits.ts';
import { THEMES } from '../../src/scene/themes.ts';
import { fillWell, recordJourney } from '../support/journey.ts';

describe.each(DIFFICULTIES)('the %s course', (difficulty) => {
  const course = courseOf(difficulty);
  const visits = visitsOf(course);

  test('passes through every world, in three movements that each change the speed', () => {
    expect(visits.map(({ world }) => world)).toEqual(THEMES.map(({ id }) => id));
    for (const { legs } of visits) {
      expect(legs).toHaveLength(3);
      for (const n of [1, 2]) expect(legs[n].level).not.toBe(legs[n - 1].level);
    }
    expect(validate(SetupSchema, journeySetup(course, 1)).course).toEqual(course);
  });

  test('slows down often, and ends at its fastest', () => {
    const levels = course.legs.map(({ level }) => level);
    expect(levels.filter((level, n) => level < levels[n - 1]).length).toBeGreaterThanOrEqual(8);
    expect(levels.at(-1)).toBe(Math.max(...levels));
  });

  test('has no movement so short that one clear could skip it', () => {
    for (const { from, until } of visits.flatMap(({ legs }) => legs))
      expect(until - from).toBeGreaterThanOrEqual(4);
  });

  test('is the same from a later world on', () => {
    const lengths = (list) => list.map(({ world, from, until }) => [world, until - from]);
    expect(lengths(visitsOf(courseOf(difficulty, 7)))).toEqual(lengths(visits.slice(7)));
  });
});

test('the short course goes from the first world to the last in three', () => {
  const worlds = visitsOf(shortCourse()).map(({ world }) => world);
  expect(worlds).toEqual([STAGES[0].world, expect.any(String), STAGES.at(-1).world]);
});

test.each([
  ['singles', 'gentle', 100, 0, 'C'],
  ['doubles', 'gentle', 150, 0, 'A'],
  ['quads', 'gentle', 200, 0, 'S'],
  ['quads', 'bold', 200, 0, 'A'],
  ['quads', 'fierce', 200, 0, 'B'],
  ['quads and a rescue', 'bold', 200, 1, 'B'],
  ['singles and many rescues', 'gentle', 100, 9, 'D'],
])('a world of %s at %s has its grade', (_, difficulty, points, rescues, grade) => {
  expect(gradeOf(difficulty, points, rescues)).toBe(grade);
});

test('each world is graded by its own clears and rescues, whatever its level', () => {
  const legs = [1, 9, 9].map((level, n) => ({
    until: 4 * (n + 1),
    level,
    world: THEMES[n].id,
    movement: 'calm',
  }));
  const grader = new Grader({ difficulty: 'bold', rescues: 1, legs });
  const quad = (level) => ({ type: 'lock', lines: 4, points: 800 * level });
  for (const event of [quad(1), { type: 'wipe' }, quad(9), quad(9)]) grader.handleEvent(event);
  expect(grader.grades).toEqual(['A', 'B', 'A']);
});

test('a replay has the grades that its game had', () => {
  const course = shortCourse();
  const { run, replay } = recordJourney(course, fillWell);
  const grader = new Grader(course);
  for (const event of run.events) grader.handleEvent(event);
  expect(grader.grades).toHaveLength(3);
  expect(gradesOfRecord(course, run.game.setup, replay.rounds[0].wells[0])).toEqual(grader.grades);
});
