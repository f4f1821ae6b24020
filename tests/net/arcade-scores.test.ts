import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { onDayOf, ranked, ScoreSchema, tablesOf, writeScores } from '../../src/net/arcade/scores.ts';
import fixture from '../fixtures/kiosk-v1.json';

const score = (id, mode, mark, date = 0) => ({ version: 1, id, date, mode, name: 'AAA', mark });
const ids = (scores) => scores.map(({ id }) => id);
afterEach(() => vi.unstubAllEnvs());

test('the rows of format 1 still read', () => {
  expect(v.parse(v.array(ScoreSchema), fixture.scores)).toEqual(fixture.scores);
});

test('a race ranks the lowest time first, other modes the highest score, and a tie the earlier game', () => {
  const marks = (mode) => [score(3, mode, 50), score(1, mode, 70), score(2, mode, 50), score(4, 'blitz', 60)];
  expect(ids(ranked(marks('dig'), 'dig'))).toEqual([2, 3, 1]);
  expect(ids(ranked(marks('jump'), 'jump'))).toEqual([1, 2, 3]);
});

test('today runs from midnight to midnight, also on a day of 25 hours', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  const times = ['24T23:59:59.999+02:00', '25T00:00:00+02:00', '25T23:59:59.999+01:00', '26T00:00:00+01:00'];
  const scores = times.map((time, id) => score(id, 'blitz', 1, Date.parse(`2026-10-${time}`)));
  expect(ids(onDayOf(scores, Date.parse('2026-10-25T12:00:00Z')))).toEqual([1, 2]);
});

test('yesterday’s best is in the all-time table alone, however many outrank today’s', () => {
  const now = Date.now();
  const old = Array.from({ length: 12 }, (_, n) => score(n + 1, 'blitz', 900 - n, now - 2 * 86_400_000));
  const { today, allTime } = tablesOf([...old, score(20, 'blitz', 5, now)], 'blitz', now);
  expect(ids(today)).toEqual([20]);
  expect(allTime).toEqual(old.slice(0, 10));
});

test('the export names each figure for what it is', () => {
  expect(JSON.parse(writeScores(fixture.scores.slice(0, 3)))).toEqual({
    format: 'stackglow-kiosk-scores',
    version: 1,
    scores: [
      { mode: 'sprint', name: 'K.T', time: 61900, date: '2026-01-01T12:05:00.000Z' },
      { mode: 'sprint', name: 'ADA', time: 83250, date: '2026-01-01T12:00:00.000Z' },
      { mode: 'marathon', name: '---', score: 48210, date: '2026-01-02T12:00:00.000Z' },
    ],
  });
});
