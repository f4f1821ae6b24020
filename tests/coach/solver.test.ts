import '../support/seed.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planFor, reachablePlacements, searchRequestFor } from '../../src/bot/index.ts';
import {
  chanceRequestFor,
  clearRequestFor,
  clearSizes,
  findPerfectClear,
  perfectClearChance,
} from '../../src/coach/solver/index.ts';
import {
  advance,
  apply,
  boardOf,
  clearFullRows,
  createGame,
  createWell,
  PIECE_TYPES,
  piecesOf,
  place,
  RULE_SETS,
  shapeOf,
} from '../../src/game/index.ts';

const rowsOf = (drawing) => drawing.split(/\s+/).filter(Boolean);
const requestOf = (drawing, queue, more = {}) => ({
  masks: createWell(rowsOf(drawing)).masks,
  queue: piecesOf(queue),
  ...more,
});
const solves = (...request) => findPerfectClear(requestOf(...request)).clear !== null;

function start(board, queue, { hold = null, rules = RULE_SETS.modern, seed = 0 } = {}) {
  const game = createGame({
    mode: 'practice',
    rules,
    seed,
    gravity: false,
    position: { board, queue, hold },
  });
  advance(game, 0);
  return game;
}

function playSteps(game, steps) {
  for (const { piece, holds } of steps) {
    const { moves } = planFor(searchRequestFor(game, 10), { piece, spin: 'none' }, holds);
    for (const type of moves) apply(game, { type, at: 0, repeat: false });
  }
}

/** Tries every placement, with no table and no pruning. */
function bruteForce(board, rows, queue, hold, options) {
  if (rows === 0) return true;
  const choices = [
    [queue[0], queue.slice(1), hold],
    hold ? [hold, queue.slice(1), queue[0]] : [queue[1], queue.slice(2), queue[0]],
  ];
  return choices.some(
    ([type, rest, held]) =>
      type &&
      reachablePlacements(createWell(board).masks, type, options).some(({ piece }) => {
        if (piece.y + shapeOf(piece).top >= rows) return false;
        const well = createWell(board);
        place(well, piece);
        const cleared = clearFullRows(well).length;
        return bruteForce(boardOf(well), rows - cleared, rest, held, options);
      }),
  );
}

describe('a perfect clear', () => {
  const TWO_GAPS = 'GGGG....GG GGGG....GG';

  test('says when to hold', () => {
    const { clear } = findPerfectClear(requestOf(TWO_GAPS, 'OTO'));
    expect(clear.rows).toBe(2);
    expect(clear.steps.map(({ holds, piece }) => [holds, piece.type])).toEqual([
      [false, 'O'],
      [true, 'O'],
    ]);
  });

  test('takes its last piece from the hold, whatever comes next', () => {
    expect(solves(TWO_GAPS, 'I', { hold: 'I' })).toBe(true);
    expect(solves(TWO_GAPS, 'I')).toBe(false);
  });

  test('starts with the falling piece once the hold is used', () => {
    expect(solves(TWO_GAPS, 'TO', { hold: 'O' })).toBe(true);
    expect(solves(TWO_GAPS, 'TO', { hold: 'O', holdUsed: true })).toBe(false);
  });

  test('cannot reach gaps that are closed in', () => {
    expect(solves('GG....GGGG GGGGGG....', 'II')).toBe(true);
    expect(solves('G..GGGGGGG GGGG..GGGG G..GGGGGGG GGGG..GGGG', 'OO')).toBe(false);
  });

  test('counts rows that were painted full, which go at the first lock', () => {
    expect(findPerfectClear(requestOf('GGGGGG.... GGGGGGGGGG', 'I')).clear.rows).toBe(2);
    expect(solves('GGGGGGGGGG GGGGGG....', 'I')).toBe(false);
  });

  test('is the lowest one unless told', () => {
    expect(findPerfectClear(requestOf('', 'O'.repeat(10))).clear.rows).toBe(2);
    expect(findPerfectClear(requestOf('', 'O'.repeat(10), { rows: 4 })).clear.steps).toHaveLength(10);
  });

  test('has at most six rows', () => {
    expect(clearSizes(requestOf('G......... '.repeat(7), ''))).toEqual([]);
    expect(() => findPerfectClear(requestOf('', 'I', { rows: 7 }))).toThrow('1 to 6 rows, not 7');
    expect(findPerfectClear(requestOf('', 'O'.repeat(16), { rows: 6 })).clear.steps).toHaveLength(15);
  });

  test('tells a search that gave up from one that found nothing', () => {
    expect(findPerfectClear(requestOf('', 'TIOSZJLTIOS', { maxNodes: 5 }))).toEqual({
      clear: null,
      gaveUp: true,
    });
    expect(findPerfectClear(requestOf(TWO_GAPS, 'SZT'))).toEqual({ clear: null, gaveUp: false });
  });

  test.each([4, 6])('of %i rows plays through the engine from an empty well', (rows) => {
    for (const rules of [RULE_SETS.modern, RULE_SETS.league]) {
      const game = start([], 'SZOTJLILTIJOZSIT', { rules });
      playSteps(game, findPerfectClear({ ...clearRequestFor(game, 15), rows }).clear.steps);
      expect([game.lines, game.well.height]).toEqual([rows, 0]);
    }
  });

  test('is found exactly when a search of every placement finds one', () => {
    // Gaps that grow from cell to cell, within a few columns, give overhangs and need spins.
    const boards = fc
      .tuple(fc.integer({ min: 2, max: 6 }), fc.nat(6), fc.constantFrom(8, 12), fc.infiniteStream(fc.nat(3)))
      .map(([rows, left, size, turns]) => {
        const cells = Array.from({ length: rows }, () => [...'GGGGGGGGGG']);
        for (let x = 0, y = 0, gaps = 0, n = 0; gaps < Math.min(size, rows * 4); n++) {
          if (cells[y][left + x] === 'G') gaps++;
          cells[y][left + x] = '.';
          const turn = (turns.next().value + (n >> 3)) % 4;
          x = Math.max(0, Math.min(3, x + [1, 0, -1, 0][turn]));
          y = Math.max(0, Math.min(rows - 1, y + [0, 1, 0, -1][turn]));
        }
        return cells.map((row) => row.join(''));
      });
    const type = fc.constantFrom(...PIECE_TYPES);
    const options = fc.record({
      halfTurns: fc.boolean(),
      rules: fc.constantFrom(RULE_SETS.modern, RULE_SETS.league),
    });
    const queues = fc.array(type, { minLength: 3, maxLength: 4 });
    let found = 0;
    const agrees = (board, queue, hold, { halfTurns, rules }) => {
      const request = { masks: createWell(board).masks, queue, hold, halfTurns, rules, rows: board.length };
      const { clear } = findPerfectClear(request);
      expect(clear !== null).toBe(bruteForce(board, board.length, queue, hold, { halfTurns, rules }));
      if (!clear) return;
      found++;
      const game = start(board, queue.join(''), { hold, rules });
      playSteps(game, clear.steps);
      expect(game.well.height).toBe(0);
    };
    fc.assert(fc.property(fc.noBias(boards), queues, fc.option(type), options, agrees), { numRuns: 600 });
    expect(found).toBeGreaterThan(30);
  });
});

describe('the chance of a perfect clear', () => {
  const SETUP = 'GG........ GG........ GGGGG..... GGGGGGG...';

  test('counts the orders of a bag', () => {
    const chance = perfectClearChance(requestOf(SETUP, '', { halfTurns: false }));
    expect(chance).toEqual({ rows: 4, orders: 5040, tried: 5040, solvable: 4742 });
  });

  test('draws the rest of the bag, and then a new one', () => {
    const request = requestOf(SETUP, 'SZO', { bag: piecesOf('LT'), hold: 'S' });
    const queues = ['LT', 'TL'].flatMap((rest) => PIECE_TYPES.map((next) => `SZO${rest}${next}`));
    const solvable = queues.filter((queue) => solves(SETUP, queue, { hold: 'S' })).length;
    expect(perfectClearChance(request)).toEqual({ rows: 4, orders: 14, tried: 14, solvable });
    expect(solvable).toBeGreaterThan(0);
    expect(solvable).toBeLessThan(14);
  });

  test('is a sample when the nodes run out', () => {
    const { tried, solvable } = perfectClearChance(requestOf(SETUP, '', { maxNodes: 20_000 }));
    expect(tried).toBeLessThan(5040);
    expect(solvable / tried).toBeCloseTo(0.94, 1);
  });

  test('knows of a game the previews and which pieces the bag has left, but not their order', () => {
    const game = start([], '', { seed: 7 });
    for (let n = 0; n < 3; n++) apply(game, { type: 'hard', at: 0, repeat: false });
    const { queue, bag } = chanceRequestFor(game);
    expect(queue).toEqual([game.piece.type, ...game.queue.slice(0, 5)]);
    expect(bag).toEqual(PIECE_TYPES.filter((type) => !queue.slice(4).includes(type)).sort());
  });

  test('is null where no number of rows suits the well', () => {
    expect(perfectClearChance(requestOf('G.........', 'I'))).toBeNull();
  });
});
