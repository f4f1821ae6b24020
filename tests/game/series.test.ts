import { expect, test } from 'vitest';
import { createSeries, judgeRound } from '../../src/game/index.ts';

function play(firstTo, rounds) {
  const series = createSeries(rounds[0].length, firstTo);
  return rounds.map((places) => judgeRound(series, places));
}

test('a series goes on until somebody has won enough rounds, and a draw counts for nobody', () => {
  const results = play(2, [
    [1, 2],
    [1, 1],
    [2, 1],
    [1, 2],
  ]);
  expect(results.map(({ wins, continues, champion }) => [wins, continues, champion])).toEqual([
    [[1, 0], true, null],
    [[1, 0], true, null],
    [[1, 1], true, null],
    [[2, 1], false, 0],
  ]);
});

test('a single round that is drawn stays a draw', () => {
  expect(play(1, [[1, 1, 3]])[0]).toMatchObject({ standings: [1, 1, 3], champion: null, continues: false });
});

test('a player who wins one round and goes out first in two is second in the series', () => {
  const last = play(2, [
    [1, 2, 3],
    [3, 1, 2],
    [3, 1, 2],
  ]).at(-1);
  expect(last).toMatchObject({ places: [3, 1, 2], wins: [1, 2, 0], standings: [2, 1, 3] });
});

test('the last round decides between players with equal wins', () => {
  expect(
    play(2, [
      [1, 2, 3],
      [1, 3, 2],
    ]).at(-1).standings,
  ).toEqual([1, 3, 2]);
});
