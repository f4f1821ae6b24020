import { expect, test } from 'vitest';
import {
  advance,
  apply,
  attackPerMinute,
  cloneGame,
  restoreSnapshot,
  runningSpike,
  saveSnapshot,
  versusScore,
  waitingRows,
} from '../../src/game/index.ts';
import { curvesOf, figuresOfRound, totalOf } from '../../src/play/match/round-figures.ts';
import { PanelModel } from '../../src/play/wells/panel-model.ts';
import { SeriesFigures } from '../../src/screens/online/series-figures.ts';
import { play, setUp } from '../game/helpers.ts';

const QUAD = 'cw right*5 hard';

/** A Versus well in which three quads of garbage are ready. */
const ready = (setup) =>
  setUp({
    mode: 'versus',
    players: 2,
    queue: 'IIIO',
    board: `G......... ${'GGGGGGGGG. '.repeat(12)}`,
    ...setup,
  });
const receive = (game, rows, seen = game.attacksSent) =>
  apply(game, { type: 'garbage', at: game.time, rows, hole: 0, from: 1, seen }, []);

test('the VS score is rows of attack and rows dug in 100 seconds', () => {
  const game = ready();
  play(game, `+4000 ${QUAD} +6000`);
  expect([game.stats.attack, game.stats.dug, attackPerMinute(game), versusScore(game)]).toEqual([
    4, 4, 24, 80,
  ]);
  expect(versusScore(ready())).toBe(0);
});

test('a row without garbage is not dug', () => {
  const game = ready({ board: 'T......... TTTTTTTTT. TTTTTTTTT. TTTTTTTTT. GGGGGGGGG.' });
  play(game, QUAD);
  expect([game.lines, game.stats.dug]).toEqual([4, 1]);
});

test('rows count as cancelled in the meter and in flight', () => {
  const game = ready();
  receive(game, 3);
  play(game, QUAD);
  expect([game.rowsSent, game.stats.received, game.stats.cancelled]).toEqual([1, 3, 3]);
  receive(game, 5, 0);
  expect([game.stats.received, game.stats.cancelled, waitingRows(game)]).toEqual([8, 4, 4]);
});

test("an opener's double cancelling counts in full", () => {
  const game = ready({ rules: 'league' });
  receive(game, 12);
  play(game, QUAD);
  expect([game.stats.attack, game.stats.cancelled, waitingRows(game)]).toEqual([5, 10, 2]);
});

test('attacks make one spike until 1.5 s pass without one', () => {
  const game = ready();
  play(game, `${QUAD} +1500 ${QUAD} +1500`);
  expect(runningSpike(game)).toBe(9);
  play(game, '+1');
  expect(runningSpike(game)).toBe(0);
  play(game, QUAD);
  expect([runningSpike(game), game.stats.bestSpike]).toEqual([6, 9]);
});

test('a snapshot keeps the counts, and one from before them plays on', () => {
  const game = ready();
  play(game, QUAD);
  expect(cloneGame(game).stats).toEqual(game.stats);
  const old = JSON.parse(saveSnapshot(game));
  for (const name of ['dug', 'curve', 'spike', 'spikeAt', 'bestSpike']) delete old.stats[name];
  const restored = restoreSnapshot(game.setup, JSON.stringify(old));
  play(restored, QUAD);
  expect(restored.stats).toMatchObject({ dug: 4, bestSpike: 5, curve: [9] });
});

function played(script) {
  const game = ready();
  play(game, script);
  return game;
}

const [ADA, BOB] = [
  { id: 7, name: 'Ada' },
  { id: 9, name: 'Bob' },
];

test('a curve holds its level between attacks, and ends where its player went out', () => {
  const games = [played(`+1000 ${QUAD} +4000 ${QUAD} +2500`), played('+3000')];
  expect(curvesOf(figuresOfRound(1, [ADA, BOB], games, [1, 2]).players)).toEqual({
    times: [0, 2000, 4000, 6000, 8000],
    curves: [
      [0, 4, 4, 9, 9],
      [0, 0, 0, null, null],
    ],
  });
});

test("a match's totals follow a player from seat to seat, and weigh rounds by their length", () => {
  const rounds = [
    figuresOfRound(1, [ADA, BOB], [played(`${QUAD} +10000`), played('+10000')], [1, 2]),
    figuresOfRound(2, [BOB, ADA], [played('+50000'), played(`${QUAD} ${QUAD} +50000`)], [2, 1]),
  ];
  const total = totalOf(rounds, ADA.id);
  expect(total).toMatchObject({ pieces: 3, lines: 12, sent: 13, stats: { dug: 12, bestSpike: 9 } });
  expect(attackPerMinute(total)).toBe(13);
});

test("a room's figures count a repeated result once, and start afresh with the next series", () => {
  const figures = new SeriesFigures();
  const players = [ADA, BOB].map((player, n) => ({ ...player, number: n + 1, level: null }));
  const add = (matchId, number) => {
    const wells = players.map(() => ({ game: ready() }));
    figures.add({ header: { matchId, number, players }, wells, result: { places: [1, 2] } });
    return figures.rounds.map((round) => round.number);
  };
  expect([add('a', 1), add('a', 2), add('a', 2), add('b', 3)]).toEqual([[1], [1, 2], [1, 2], [3]]);
});

test('a running clock is shown 30 times a second, and one that has stopped exactly', () => {
  const game = setUp({ queue: 'T' });
  const panel = new PanelModel(game.setup);
  const shownAt = (time) => {
    advance(game, time);
    panel.update(game);
    return panel.time.value;
  };
  expect([17, 33, 50, 67, 83, 83].map(shownAt)).toEqual([0, 33, 33, 67, 67, 83]);
});
