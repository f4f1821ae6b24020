import { expect, test } from 'vitest';
import {
  addBag,
  apply,
  boardOf,
  createGame,
  createRandom,
  positionOf,
  RULE_SETS,
  remaining,
} from '../../src/game/index.ts';
import { planGame } from '../support/hands.ts';
import { play, setUp } from './helpers.ts';

test('every bag has all seven, and each piece is as likely in each place', () => {
  const counts = {};
  for (let seed = 0; seed < 7000; seed++) {
    const bag = [];
    addBag(createRandom(seed), bag);
    expect(bag.toSorted().join('')).toBe('IJLOSTZ');
    for (const [place, piece] of bag.entries()) counts[piece + place] = (counts[piece + place] ?? 0) + 1;
  }
  const chiSquared = Object.values(counts).reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  // The 99.9th percentile for 36 degrees of freedom, times 7/6 because the places are not independent.
  expect(chiSquared).toBeLessThan(80);
});

test('Sprint ends at its goal, at the time of the last lock', () => {
  const game = setUp({ mode: 'sprint', goal: 1, queue: 'I', board: 'GGG....GGG' });
  play(game, '+1234 hard +5000 hard');
  expect(game).toMatchObject({ end: 'goal', time: 1234, pieces: 1, piece: null });
});

test.each([
  ['blitz', 120_000],
  ['duel', 60_000],
])('%s ends after %i ms, before a command of that millisecond', (mode, limit) => {
  const game = setUp({ mode });
  play(game, `+${limit} hard`);
  expect(game).toMatchObject({ end: 'time', time: limit, pieces: 0 });
});

test('Dig shows ten rows at most, with neighbouring holes apart', () => {
  for (let seed = 0; seed < 200; seed++) {
    const holes = boardOf(setUp({ mode: 'dig', seed }).well).map((row) => row.indexOf('.'));
    expect(holes).toHaveLength(10);
    expect(holes.filter((hole, n) => hole === holes[n + 1])).toEqual([]);
  }
  expect(setUp({ mode: 'dig', goal: 3 }).well.height).toBe(3);
});

test('Dig tops up after a lock that clears nothing, and ends when its rows are gone', () => {
  const { turns } = planGame({ mode: 'dig', seed: 5 });
  const game = setUp({ mode: 'dig', seed: 5 });
  const garbageRows = () => boardOf(game.well).filter((row) => row.includes('G')).length;
  for (const moves of turns) {
    const before = garbageRows();
    const lock = play(game, moves.join(' ')).find((event) => event.type === 'lock');
    if (lock.lines === 0) expect(garbageRows()).toBe(Math.min(10, remaining(game)));
    else expect(garbageRows()).toBeLessThanOrEqual(before);
  }
  expect([game.end, game.dig.dug, garbageRows()]).toEqual(['goal', 18, 0]);
});

test('Practice never ends: a full well is wiped', () => {
  const game = setUp({ mode: 'practice' });
  const events = play(game, 'hard*40');
  expect(events.some((event) => event.type === 'wipe')).toBe(true);
  expect(game).toMatchObject({ end: null, pieces: 40 });
});

const paint = (game, x, y, cell = 'Z') => apply(game, { type: 'paint', at: game.time, x, y, cell });

test('painting is refused on the falling piece, during lock delay, and outside Practice', () => {
  const game = setUp({ mode: 'practice', queue: 'O', gravity: true });
  expect(paint(game, 4, 19)).toEqual([]);
  paint(game, 0, 0);
  play(game, 'sonic');
  expect(paint(game, 1, 0)).toEqual([]);
  expect(boardOf(game.well)).toEqual(['Z.........']);
  expect(paint(setUp(), 0, 0)).toEqual([]);
});

test('painting under a falling piece lands it, and a painted full row clears at the next lock', () => {
  const game = setUp({ mode: 'practice', queue: 'O', gravity: true });
  for (let x = 0; x < 10; x++) paint(game, x, 0);
  paint(game, 4, 18);
  expect(play(game, '+500').find((event) => event.type === 'lock')).toMatchObject({ at: 500, lines: 1 });
});

test('a position goes on with the same pieces, score and combo', () => {
  const { turns } = planGame({ mode: 'marathon', seed: 3 }, { pieces: 60 });
  const game = setUp({ seed: 3 });
  play(game, turns.slice(0, 30).flat().join(' '));
  const copy = createGame({
    mode: 'practice',
    rules: RULE_SETS.modern,
    seed: 99,
    gravity: false,
    position: positionOf(game),
  });
  for (const each of [game, copy]) play(each, turns.slice(30).flat().join(' '));
  expect(positionOf(copy)).toEqual(positionOf(game));
});
