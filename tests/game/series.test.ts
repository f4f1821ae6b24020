import { expect, test } from 'vitest';
import { createSeries, judgeRound, winsNeeded } from '../../src/game/index.ts';

function play(firstTo, rounds, winByTwo) {
  const series = createSeries(rounds[0].length, firstTo, winByTwo);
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

const [LEFT, RIGHT] = [
  [1, 2],
  [2, 1],
];

test.each([
  ['a clear lead wins at the usual count', 3, [LEFT, RIGHT, LEFT, LEFT], [3, 1]],
  ['a lead of one plays on', 2, [LEFT, RIGHT, LEFT, RIGHT, RIGHT, RIGHT], [2, 4]],
  ['a lead of two is not enough before the count', 3, [LEFT, LEFT, LEFT], [3, 0]],
  ['a single round stays one', 1, [LEFT], [1, 0]],
  [
    'the lead is over the best of the others',
    2,
    [
      [2, 3, 1],
      [1, 2, 3],
      [1, 2, 3],
      [1, 2, 3],
    ],
    [3, 0, 1],
  ],
])('with win by two, %s', (_, firstTo, rounds, wins) => {
  const results = play(firstTo, rounds, true);
  expect(results.map(({ continues }) => continues)).toEqual(rounds.map((_, n) => n < rounds.length - 1));
  expect(results.at(-1)).toMatchObject({ wins, champion: wins.indexOf(Math.max(...wins)) });
});

test('the wins that are needed rise with the runner-up', () => {
  const scores = [
    [0, 0],
    [2, 1],
    [2, 2],
    [3, 2],
    [3, 5],
  ];
  expect(scores.map((wins) => winsNeeded({ firstTo: 3, winByTwo: true, wins }))).toEqual([3, 3, 4, 4, 5]);
});
