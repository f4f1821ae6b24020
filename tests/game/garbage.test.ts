import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, boardOf, fallTime, fits, PIECE_TYPES, waitingRows } from '../../src/game/index.ts';
import { locks, play, setUp } from './helpers.ts';

const versus = (options) => setUp({ mode: 'versus', ...options });
const attack = (game, rows, hole = 0) =>
  apply(game, { type: 'garbage', at: game.time, rows, hole, from: 1, seen: 0 });
const QUAD = { queue: 'IO', board: `G.........\n${'GGGGGGGGG.\n'.repeat(4)}` };

test('garbage waits 500 ms, then rises at a lock, with one hole for each attack', () => {
  const game = versus({ queue: 'II' });
  attack(game, 2, 0);
  attack(game, 1, 9);
  play(game, '+499 hard');
  expect(waitingRows(game)).toBe(3);
  play(game, '+1 hard');
  expect(boardOf(game.well).slice(2)).toEqual(['.GGGGGGGGG', '.GGGGGGGGG', 'GGGGGGGGG.']);
});

test('at most eight rows rise at a time, and none at a lock that clears', () => {
  const game = versus({ queue: 'IO', board: 'G.........\nGGG....GGG' });
  attack(game, 11);
  play(game, '+500 hard');
  expect(waitingRows(game)).toBe(11);
  play(game, 'hard');
  expect(waitingRows(game)).toBe(3);
});

test('an attack cancels the oldest waiting garbage first, and the rest is sent', () => {
  const game = versus(QUAD);
  attack(game, 3, 1);
  attack(game, 3, 2);
  expect(locks(play(game, 'cw slideRight hard'))[0]).toMatchObject({ attack: 4, sent: 0 });
  expect(game.garbage).toMatchObject([{ rows: 2, hole: 2 }]);

  const ahead = versus(QUAD);
  attack(ahead, 1);
  expect(locks(play(ahead, 'cw slideRight hard'))[0].sent).toBe(3);
});

test('arena cancels nothing', () => {
  const game = versus({ ...QUAD, rules: 'arena' });
  attack(game, 2);
  expect([locks(play(game, 'cw slideRight hard'))[0].sent, waitingRows(game)]).toEqual([3, 2]);
});

test.each([
  [32, null],
  [33, 'topOut'],
])('eight rows under a stack of %i end the game by %s', (height, end) => {
  const game = versus({ queue: 'OO', board: 'G.........\n'.repeat(height) });
  attack(game, 8, 5);
  play(game, '+500 hard');
  expect(game.end).toBe(end);
  if (!end) expect(fits(game.well.masks, game.piece)).toBe(true);
});

test('garbage that rises near the ceiling loses no cell, overlaps nothing, and ends a game only by a named rule', () => {
  const cellsIn = (game) => boardOf(game.well).join('').replaceAll('.', '').length;
  const tower = fc.tuple(fc.constantFrom('G.........', '....G.....'), fc.integer({ min: 10, max: 39 }));
  const ends = new Set();
  fc.assert(
    fc.property(
      tower,
      fc.constantFrom(...PIECE_TYPES),
      fc.integer({ min: 1, max: 8 }),
      ([row, height], type, rows) => {
        const underSpawn = row[4] === 'G';
        fc.pre(!underSpawn || height <= 20);
        const game = versus({ queue: `O${type}`, board: `${row}\n`.repeat(height) });
        const cells = cellsIn(game) + 4 + 9 * rows;
        attack(game, rows, 0);
        play(game, '+500 slideRight hard');
        const top = height + rows;
        expect(game.end).toBe(top > 40 ? 'topOut' : underSpawn && top > 20 ? 'blockOut' : null);
        if (game.end !== 'topOut') expect(cellsIn(game)).toBe(cells);
        if (!game.end) expect(fits(game.well.masks, game.piece)).toBe(true);
        ends.add(game.end);
      },
    ),
    { numRuns: 300 },
  );
  expect(ends.size).toBe(3);
});

test.each([
  [119_999, 1_000_000, 4],
  [120_000, 500_000, 5],
  [140_000, 250_000, 6],
  [180_000, 62_500, 8],
])('at %i ms of Versus a row takes %i µs and a quad sends %i', (time, fall, rows) => {
  const game = versus(QUAD);
  const [lock] = locks(play(game, `+${time} cw slideRight hard`));
  expect([fallTime(game), lock.attack]).toEqual([fall, rows]);
});

test('from 300 s a solid row rises each second, lifts the piece, never clears, and stays under garbage', () => {
  const game = versus({ queue: 'OO' });
  play(game, 'sonic +299999');
  expect(game.well.solid).toBe(0);
  attack(game, 1, 0);
  play(game, '+1001');
  expect(game.piece.y).toBe(2);
  play(game, 'hard');
  expect(boardOf(game.well)).toEqual(['....OO....', '....OO....', '.GGGGGGGGG', 'XXXXXXXXXX', 'XXXXXXXXXX']);
  play(game, '+60000');
  expect(game.end).toBe('topOut');
});
