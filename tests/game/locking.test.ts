import { expect, test } from 'vitest';
import { apply, fallTime, RULE_SETS } from '../../src/game/index.ts';
import { locks, play, setUp } from './helpers.ts';

const falling = (options) => setUp({ gravity: true, queue: 'T', ...options });
const wiggle = (moves) =>
  Array.from({ length: moves }, (_, n) => `+100 ${n % 2 ? 'right' : 'left'}`).join(' ');
const lockTime = (game, script) => locks(play(game, script))[0]?.at;

test('a landed piece locks after 500 ms', () => {
  expect(lockTime(falling(), 'sonic +2000')).toBe(500);
});

test('the 15th reset still gets its 500 ms, and the 16th move restarts nothing', () => {
  expect(lockTime(falling(), `sonic ${wiggle(15)} +2000`)).toBe(2000);
  expect(lockTime(falling(), `sonic ${wiggle(18)} +2000`)).toBe(2000);
});

test('a blocked move spends no reset, and a slide spends one', () => {
  const game = falling();
  play(game, 'sonic slideLeft left left');
  expect(game.resetsUsed).toBe(1);
});

test('sliding on and off a ledge spends resets in the air too, and then a landing locks at once', () => {
  const game = falling({ queue: 'O', board: 'GGGGG.....\nGGGGG.....' });
  expect(lockTime(game, `sonic ${'+100 right +100 left '.repeat(20)}`)).toBe(1600);
});

test('floor kicks cannot keep a piece alive', () => {
  const game = falling({ queue: 'I' });
  expect(lockTime(game, `sonic ${'+50 cw sonic '.repeat(60)}`)).toBeLessThanOrEqual(15 * 50 + 500);
});

test('a new lowest row refills the resets', () => {
  const game = falling({ queue: 'O', board: 'GGGGG.....' });
  play(game, `sonic ${wiggle(14)} right sonic`);
  expect(game.resetsUsed).toBe(0);
  expect(lockTime(game, `${'+100 right +100 left '.repeat(7)} +2000`)).toBe(1400 + 1400 + 500);
});

test('steady has unlimited resets, except in Versus', () => {
  expect(lockTime(falling({ rules: 'steady' }), `sonic ${wiggle(100)} +2000`)).toBe(10_500);
  expect(lockTime(falling({ rules: 'steady', mode: 'versus' }), `sonic ${wiggle(18)} +2000`)).toBe(2000);
});

test('a soft drop restarts the fall timer', () => {
  const game = falling();
  play(game, '+900 soft');
  const { y } = game.piece;
  play(game, '+999');
  expect(game.piece.y).toBe(y);
  play(game, '+1');
  expect(game.piece.y).toBe(y - 1);
});

test('instant gravity applies after each column of a slide', () => {
  const game = falling({ queue: 'O', level: 19, board: 'GGGGGG..GG' });
  play(game, 'slideRight');
  expect(game.piece).toMatchObject({ x: 6, y: 0 });
});

test('the tables of fall times follow their formulas', () => {
  const at = (rules, level) => fallTime(falling({ rules, level }));
  for (let level = 1; level <= 30; level++) {
    expect(at('modern', level)).toBe(
      level < 19 ? Math.round((0.8 - 0.007 * (level - 1)) ** (level - 1) * 1e6) : 0,
    );
    expect(at('classic', level)).toBe(Math.round(Math.max(70, 800 * 0.86 ** (level - 1)) * 1000));
    expect(at('steady', level)).toBe(500_000);
  }
  expect(RULE_SETS.arena.fallTimes).toEqual(RULE_SETS.classic.fallTimes);
});

test('hold works once a piece, takes the next when empty, and gives a piece back as new', () => {
  const game = setUp({ queue: 'TIO' });
  play(game, 'cw left hold hold');
  expect([game.hold, game.piece.type]).toEqual(['T', 'I']);
  play(game, 'hard hold');
  expect([game.hold, game.piece]).toEqual(['O', setUp({ queue: 'T' }).piece]);
});

const tower = (rows, row = '...GGGG...') => Array(rows).fill(row).join('\n');

test('a piece that locks above the well and clears nothing is a lock out', () => {
  const game = setUp({ queue: 'O', board: tower(20) });
  expect(play(game, 'hard').at(-1)).toMatchObject({ type: 'end', reason: 'lockOut' });
});

test('a new piece with no room is a block out, judged after lines have cleared', () => {
  const blocked = setUp({ queue: 'OI', board: tower(19) });
  play(blocked, 'hard');
  expect(blocked.end).toBe('blockOut');
  const saved = setUp({ queue: 'OI', board: `GGGG..GGGG\n${tower(19)}` });
  play(saved, 'hard');
  expect([saved.end, saved.piece.type]).toEqual([null, 'I']);
});

test('a command from the past, or a time with a fraction, is refused', () => {
  const game = falling();
  play(game, '+10');
  expect(() => apply(game, { type: 'left', at: 9, repeat: false })).toThrow('earlier than');
  expect(() => play(game, '+0.5')).toThrow('whole milliseconds');
});

test('rules under which time could not pass are refused', () => {
  expect(() => falling({ rules: { lockTime: 0, fallTimes: [0] } })).toThrow('at least 1 ms');
});
