import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planFor, planMove, reachablePlacements, searchRequestFor } from '../../src/bot/index.ts';
import { apply, cellsOf, cloneGame, createGame, RULE_SET_NAMES, RULE_SETS } from '../../src/game/index.ts';
import { play, setUp } from '../game/helpers.ts';
import { board, carryOut, pieceType } from './helpers.ts';

const best = (game) => planMove(searchRequestFor(game, 10, 1500));
const playBest = (game, pieces) => Array.from({ length: pieces }, () => carryOut(game, best(game))[0]);

/** Gravity off, slow, fast and instant, under each rule set, with lock resets down to none. */
const situation = fc
  .record({
    rows: board(20),
    queue: fc.oneof(pieceType, fc.constant('T')),
    hold: fc.option(pieceType, { freq: 2 }),
    name: fc.constantFrom(...RULE_SET_NAMES),
    lockResets: fc.constantFrom(15, 15, 2, 0, null),
    gravity: fc.boolean(),
    level: fc.constantFrom(1, 15, 19),
    before: fc.constantFrom('', '', 'hold', 'cw left sonic', 'slideRight sonic ccw'),
  })
  .map(({ rows, name, lockResets, before, ...setup }) => {
    const game = setUp({ board: rows.join(' '), rules: { ...RULE_SETS[name], lockResets }, ...setup });
    play(game, before);
    return game;
  })
  .filter((game) => !game.end);

test('every plan, played through the engine, locks once, where and with the spin that it said', () => {
  fc.assert(
    fc.property(situation, fc.integer({ min: 1, max: 10 }), (game, level) => {
      const plan = planMove(searchRequestFor(game, level, 450));
      expect(carryOut(game, plan)).toMatchObject([{ piece: plan.piece, spin: plan.spin }]);
    }),
    { numRuns: 300 },
  );
});

test('every reachable placement has keys that lead to it', () => {
  fc.assert(
    fc.property(
      board(18),
      pieceType,
      fc.boolean(),
      fc.constantFrom('modern', 'league'),
      (rows, queue, grounded, name) => {
        const rules = { ...RULE_SETS[name], fallTimes: [0] };
        const game = setUp({ board: rows.join(' '), queue, rules, gravity: grounded });
        const request = searchRequestFor(game, 10);
        const options = { from: game.piece, grounded, rules };
        for (const goal of reachablePlacements(game.well.masks, queue, options)) {
          const [lock] = carryOut(cloneGame(game), planFor(request, goal));
          expect(cellsOf(lock.piece)).toEqual(cellsOf(goal.piece));
          if (lock.lines > 0) expect(lock.spin).toBe(goal.spin);
        }
      },
    ),
    { numRuns: 40 },
  );
});

test('under league it keeps a streak alive with a spin of an S', () => {
  const game = setUp({ rules: 'league', queue: 'SOJLZI', board: 'G......... GGGG..GGGG GGG..GGGGG' });
  game.streak = 3;
  expect(playBest(game, 1)).toMatchObject([
    { piece: { type: 'S' }, spin: 'mini', lines: 2, backToBack: true },
  ]);
});

test('under league it spends its surge to cancel garbage that would top it out', () => {
  const board = `GGGGGG.GGG ${'.GGGGGGGGG G.GGGGGGGG '.repeat(7)}`;
  const game = Object.assign(setUp({ rules: 'league', queue: 'IOOOOO', hold: 'O', board }), {
    streak: 10,
    pieces: 20,
  });
  apply(game, { type: 'garbage', at: 0, rows: 9, hole: 0, from: 1, seen: 0 });
  expect(playBest(game, 1)).toMatchObject([{ lines: 1, attack: 9, sent: 0 }]);
});

test('it turns a T into a covered slot', () => {
  const game = setUp({ queue: 'TOIJLS', hold: 'Z', board: 'GGGG...... GGG...GGGG GGGG.GGGGG' });
  expect(playBest(game, 1)).toMatchObject([{ spin: 'full', lines: 2 }]);
});

test('it takes the I out of hold for a quad', () => {
  const game = setUp({ queue: 'OSZOSZ', hold: 'I', board: 'GGGGGGGGG. '.repeat(15) });
  const plan = best(game);
  expect(plan.moves[0]).toBe('hold');
  expect(carryOut(game, plan)).toMatchObject([{ lines: 4 }]);
});

test('from an empty well it builds T-spins and quads, and keeps back-to-back', () => {
  const game = setUp({ mode: 'versus' });
  const clears = playBest(game, 100).filter((lock) => lock.lines > 0);
  expect(clears.filter((lock) => lock.spin === 'full').length).toBeGreaterThanOrEqual(5);
  expect(clears.filter((lock) => lock.lines === 4).length).toBeGreaterThanOrEqual(1);
  expect(clears.filter((lock) => lock.backToBack).length).toBeGreaterThan(clears.length / 2);
});

test('in danger it digs', () => {
  const rows = Array.from({ length: 16 }, (_, y) =>
    'GGGGGGGGG'.replace(RegExp(`^.{${(y * 7) % 10}}`), '$&.'),
  );
  const game = setUp({ mode: 'versus', board: rows.join(' ') });
  playBest(game, 50);
  expect(game.end).toBeNull();
  expect(game.well.height).toBeLessThanOrEqual(12);
});

test('it clears a line rather than let waiting garbage top it out', () => {
  const game = setUp({
    mode: 'versus',
    queue: 'IOOOOOO',
    hold: 'O',
    board: `GGGGGG.... ${'G.GGGGGGGG '.repeat(13)}`,
  });
  apply(game, { type: 'garbage', at: 0, rows: 7, hole: 0, from: 1, seen: 0 });
  play(game, '+600');
  expect(playBest(game, 1)).toMatchObject([{ lines: 1 }]);
});

test('a request is plain data, and the same one gets the same plan whatever was asked in between', () => {
  const request = searchRequestFor(setUp({ board: 'GG..GGG.GG' }), 4);
  const copy = structuredClone(request);
  const plan = planMove(request);
  best(setUp({ seed: 9, board: 'G.GG....GG G..GGG.GGG' }));
  expect(request).toEqual(copy);
  expect(planMove(copy)).toEqual(structuredClone(plan));
});

test('a request holds nothing past the previews, nor the holes of waiting garbage', () => {
  const ask = (queue, hole) => {
    const game = setUp({ mode: 'versus', rules: 'arena', queue });
    apply(game, { type: 'garbage', at: 0, rows: 2, hole, from: 1, seen: 0 });
    return searchRequestFor(game, 10);
  };
  expect(ask('TSIIII', 0)).toEqual(ask('TSOZLJ', 7));
  expect(ask('TSIIII', 0)).not.toEqual(ask('TZIIII', 0));
});

test('a hint before "go" is the hint at "go"', () => {
  const game = createGame({ mode: 'practice', rules: RULE_SETS.modern, seed: 4 });
  const early = best(game);
  play(game, '+0');
  expect(best(game)).toEqual(early);
});

test('a bad request is refused with its cause', () => {
  const game = setUp();
  for (const level of [0, 11, 2.5, Number.NaN])
    expect(() => searchRequestFor(game, level)).toThrow(/1 to 10/);
  expect(() => searchRequestFor(game, 5, Number.NaN)).toThrow(/nodes/);
  apply(game, { type: 'forfeit', at: 0 });
  expect(() => searchRequestFor(game, 5)).toThrow(/ended by forfeit/);
});
