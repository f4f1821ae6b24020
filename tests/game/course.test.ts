import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  checksum,
  cloneGame,
  createGame,
  packReplay,
  RULE_SETS,
  Run,
  readReplay,
  SetupSchema,
  summarize,
  unpackReplay,
  validate,
  writeReplay,
} from '../../src/game/index.ts';
import { fillWell, recordJourney } from '../support/journey.ts';

const leg = (until, level) => ({ until, level, world: 'nebula', movement: 'calm' });
const courseWith = (rescues, legs = [leg(1, 2), leg(2, 7), leg(3, 3), leg(4, 3)]) => ({
  difficulty: 'bold',
  rescues,
  legs,
});
const setupOf = (course, position?) => ({
  mode: 'journey',
  rules: RULE_SETS.modern,
  seed: 1,
  course,
  position,
});

test('the level rises and falls with the legs, and the last leg ends the game', () => {
  const run = new Run(
    setupOf(courseWith(0), { board: Array(4).fill('GGG....GGG'), queue: 'IIII', hold: null }),
  );
  const levels = [run.game.level];
  for (let n = 0; n < 4; n++) {
    run.apply({ type: 'hard', at: n });
    levels.push(run.game.level);
  }
  expect(levels).toEqual([2, 7, 3, 3, 3]);
  expect(run.events.filter(({ type }) => type === 'levelUp')).toMatchObject([{ level: 7 }]);
  expect(run.game.end).toBe('goal');
});

test('a rescue empties the well for a tenth of the score, until none is left', () => {
  const lost = new Run(setupOf(courseWith(0)));
  const run = new Run(setupOf(courseWith(2)));
  fillWell(lost);
  fillWell(run);
  expect(lost.game.end).not.toBeNull();
  expect(run.game).toMatchObject({ end: null, well: { height: 0 }, score: Math.ceil(lost.game.score * 0.9) });
  fillWell(run);
  expect(run.game.end).toBeNull();
  fillWell(run);
  expect(run.game).toMatchObject({ end: expect.stringMatching(/Out$/), rescuesUsed: 2 });
});

test('a course without a limit always rescues, and snapshots and checksums count its rescues', () => {
  const run = new Run(setupOf(courseWith(null)));
  for (let n = 0; n < 50; n++) fillWell(run);
  expect(cloneGame(run.game)).toMatchObject({ end: null, rescuesUsed: 50 });
  expect(checksum({ ...run.game, rescuesUsed: 49 })).not.toBe(checksum(run.game));
});

test.each([
  ['no legs', [], /number of legs/],
  ['legs out of order', [leg(5, 1), leg(5, 2)], /leg's end/],
  ['level 0', [leg(5, 0)], /leg's level/],
])('a course with %s is refused, from a program and from a file', (_, legs, cause) => {
  const setup = setupOf(courseWith(0, legs));
  expect(() => createGame(setup)).toThrow(cause);
  expect(() => validate(SetupSchema, setup)).toThrow(/course/);
});

test('a Journey with a rescue comes back whole from a file and from a link', () => {
  const { run, replay } = recordJourney(courseWith(1), fillWell);
  const { score, lines } = run.game;
  for (const read of [
    readReplay(new TextEncoder().encode(writeReplay(replay))),
    unpackReplay(packReplay(replay)),
  ]) {
    expect(read.rounds[0].setup.course).toEqual(courseWith(1));
    expect(summarize(read)).toMatchObject({ mode: 'journey', end: 'goal', score, lines, custom: ['course'] });
  }
});

test('a stored Journey plays to the result that it had', () => {
  const replay = readReplay(readFileSync('tests/fixtures/journey-replay-v1.json'));
  expect(summarize(replay)).toMatchObject({ score: 51433, lines: 36, pieces: 113, level: 5, end: 'goal' });
});
