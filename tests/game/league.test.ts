import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  apply,
  cellsOf,
  fallTime,
  kicksOf,
  ORIENTATIONS,
  Round,
  RULE_SETS,
  surgeCharge,
  TURNS,
  waitingRows,
} from '../../src/game/index.ts';
import { locks, play, setUp } from './helpers.ts';

const league = (options, counts) => Object.assign(setUp({ rules: 'league', ...options }), counts);
/** An I that `DOWN_THE_SIDE` drops clears this many rows, and leaves a cell behind. */
const sideWell = (lines, cell = 'L') => `T......... ${`${cell.repeat(9)}. `.repeat(lines)}`;
const DOWN_THE_SIDE = 'cw slideRight hard';

function clear(lines, counts, cell) {
  return locks(play(league({ queue: 'I', board: sideWell(lines, cell) }, counts), DOWN_THE_SIDE))[0];
}

const attack = (game, rows) =>
  apply(game, { type: 'garbage', at: game.time, rows, hole: 0, from: 1, seen: 0 });

test('both half turns use one table, and the I kicks alike to the left and to the right', () => {
  for (const type of 'IT') {
    for (const from of ORIENTATIONS)
      expect(kicksOf(type, from, 'cw180', 'srsPlus')).toEqual(kicksOf(type, from, 'ccw180', 'srsPlus'));
  }
  const mirrored = kicksOf('I', 0, 'cw', 'srsPlus').map(([x, y]) => [0 - x, y]);
  expect(kicksOf('I', 0, 'ccw', 'srsPlus')).toEqual(mirrored);
});

test.each([
  ['league', { spin: 'mini', lines: 2, attack: 2 }],
  ['modern', { spin: 'none', lines: 2, attack: 1 }],
])('an S that turns into a slot and cannot move, under %s', (rules, expected) => {
  const board = `
    T.........
    GGGG..GGGG
    GGG..GGGGG`;
  const [lock] = locks(play(setUp({ rules, queue: 'S', board }), 'cw left sonic cw hard'));
  expect(lock).toMatchObject(expected);
});

test.each([
  ['a quad', 4, {}, 4],
  ['a back-to-back quad', 4, { streak: 1 }, 5],
  ['a quad at combo 2', 4, { combo: 1 }, 6],
  ['a back-to-back quad at combo 3', 4, { combo: 2, streak: 1 }, 8],
  ['a single at combo 1', 1, { combo: 0 }, 0],
  ['a single at combo 2', 1, { combo: 1 }, 1],
  ['a single at combo 6', 1, { combo: 5 }, 2],
  ['a single at combo 16', 1, { combo: 15 }, 3],
])('%s attacks with its rows', (_, lines, counts, rows) => {
  expect(clear(lines, counts).attack).toBe(rows);
});

test('a quad that digs out garbage adds a row, and a triple does not', () => {
  expect([clear(4, {}, 'G').attack, clear(3, {}, 'G').attack]).toEqual([5, 2]);
});

test('a perfect clear extends the streak, and is an attack of its own', () => {
  const game = league({ queue: 'O', board: 'LLLL..LLLL LLLL..LLLL' }, { streak: 1 });
  expect(locks(play(game, 'hard'))[0].sentAttacks).toEqual([2, 5]);
  expect(game.streak).toBe(2);
});

test.each([
  [4, 0, [1]],
  [5, 4, [1, 1, 2, 1]],
  [9, 8, [3, 3, 2, 1]],
])('a double that ends a streak of %i releases a charge of %i', (streak, charge, attacks) => {
  expect(surgeCharge(league({}, { streak }))).toBe(charge);
  expect(clear(2, { streak }).sentAttacks).toEqual(attacks);
});

test("a surge's parts reach one opponent, each with a hole of its own", () => {
  const position = { board: sideWell(2).trim().split(' '), queue: 'I', hold: null };
  const round = new Round({ mode: 'versus', rules: RULE_SETS.league, seed: 1, position }, 5);
  const [seat] = round.seats;
  seat.game.streak = 9;
  for (const type of DOWN_THE_SIDE.split(' ')) seat.apply({ type, at: 0, repeat: false });
  const { inbox } = round.seats[seat.target];
  expect(inbox.map(({ rows }) => rows)).toEqual([3, 3, 2, 1]);
  expect(new Set(inbox.map(({ hole }) => hole)).size).toBeGreaterThan(1);
});

test.each([
  ['the 14th piece cancels double', { pieces: 13, rowsSent: 10 }, 2],
  ['the 15th does not', { pieces: 14, rowsSent: 0 }, 6],
  ['nor does a player who has sent more than waits', { pieces: 0, rowsSent: 11 }, 6],
])('%s', (_, counts, left) => {
  const game = league({ queue: 'I', board: sideWell(4) }, counts);
  attack(game, 10);
  expect([locks(play(game, DOWN_THE_SIDE))[0].sent, waitingRows(game)]).toEqual([0, left]);
});

test('double cancelling never sends more than the attack has', () => {
  const game = league({ queue: 'I', board: sideWell(4) });
  attack(game, 3);
  expect(locks(play(game, DOWN_THE_SIDE))[0].sent).toBe(1);
});

test.each([
  [332, 10],
  [333, 2],
])('after %i ms, %i of 10 rows still wait', (wait, left) => {
  const game = league();
  attack(game, 10);
  play(game, `+${wait} hard`);
  expect(waitingRows(game)).toBe(left);
});

test.each([
  ['league', null],
  ['modern', 'lockOut'],
])('a piece that locks above the well under %s ends in %s', (rules, end) => {
  const game = setUp({ rules, queue: 'OT', board: 'GG........ '.repeat(20) });
  play(game, 'slideLeft hard');
  expect(game.end).toBe(end);
});

test('a blocked spawn is lifted after a clear, and only then', () => {
  const tower = '...GGG.... '.repeat(2) + 'G......... '.repeat(20);
  const after = (combo) => {
    const game = league({ queue: 'IO' }, { combo });
    game.well = setUp({ board: tower }).well;
    play(game, 'hold');
    return game;
  };
  expect(cellsOf(after(0).piece)[0]).toEqual([4, 22]);
  expect(after(-1).end).toBe('blockOut');
});

test('gravity grows from 120 s and attack from 180 s, with no sudden death, and neither in Practice', () => {
  const at = (time, mode = 'versus') => {
    const game = league({ mode, queue: 'I', board: sideWell(4) });
    play(game, `+${time}`);
    return [Math.round(1e8 / fallTime(game)) / 100, locks(play(game, DOWN_THE_SIDE))[0].attack];
  };
  expect([120_000, 130_000, 211_249, 211_250, 305_000].map((time) => at(time))).toEqual([
    [1.2, 4],
    [3.3, 4],
    [20.36, 4],
    [20.36, 5],
    [40.05, 8],
  ]);
  expect(at(305_000, 'practice')).toEqual([1.2, 4]);
});

test.each(['modern', 'league'])("finesse's shorter keys reach the same cells by the kicks of %s", (rules) => {
  // At instant gravity every turn happens on the stack, where kicks decide.
  const start = (queue) =>
    setUp({
      rules: { ...RULE_SETS[rules], fallTimes: [0] },
      gravity: true,
      queue,
      board: 'G..G....G. GG.GG..GG.',
    });
  let faults = 0;
  const keys = fc.array(fc.constantFrom('left', 'right', ...TURNS), { minLength: 4, maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom(...'ITJS'), keys, (queue, pressed) => {
      const [lock] = locks(play(start(queue), `${pressed.join(' ')} hard`));
      if (!lock.fault) return;
      faults++;
      const [again] = locks(play(start(queue), `${lock.fault.join(' ')} hard`));
      expect(cellsOf(again.piece)).toEqual(cellsOf(lock.piece));
    }),
  );
  expect(faults).toBeGreaterThan(50);
});
