import { expect, test } from 'vitest';
import { ATTACK_TABLES, attackOf, keysPerPiece } from '../../src/game/index.ts';
import { locks, play, setUp } from './helpers.ts';

const well = (rows) => Array(rows).fill('GGGGGGGGG.').join('\n');
const DOWN_THE_WELL = 'cw slideRight hard';
const LEFTOVER = 'G.........\n';

test.each([
  [1, 100, 0],
  [2, 300, 1],
  [3, 500, 2],
  [4, 800, 4],
])('%i lines at level 3 score three times %i and send %i', (lines, points, attack) => {
  const game = setUp({ queue: 'I', board: LEFTOVER + well(lines), level: 3 });
  expect(locks(play(game, DOWN_THE_WELL))[0]).toMatchObject({ lines, points: 3 * points, attack });
});

test('drops score by the cell, and gravity scores nothing', () => {
  const game = setUp({ queue: 'O', gravity: true });
  play(game, '+2000 soft*3 hard');
  expect(game.score).toBe(3 + 2 * 14);
});

test('a second quad is back-to-back and a combo, and a perfect one is worth the most', () => {
  const game = setUp({ queue: 'II', board: well(8) });
  const [, second] = locks(play(game, `${DOWN_THE_WELL} ${DOWN_THE_WELL}`));
  expect(second).toMatchObject({
    backToBack: true,
    combo: 1,
    perfect: true,
    points: 1200 + 50 + 3200,
    attack: 15,
  });
  expect(game.stats).toMatchObject({
    clears: { quad: 1 },
    backToBacks: { quad: 1 },
    perfects: 1,
    longestCombo: 1,
  });
});

test('a lock without a clear ends the combo but not back-to-back, and a plain clear ends that', () => {
  const game = setUp({ queue: 'IOII', board: well(9) });
  const events = locks(play(game, `${DOWN_THE_WELL} hard ${DOWN_THE_WELL} ${DOWN_THE_WELL}`));
  expect(events.map(({ combo, backToBack }) => [combo, backToBack])).toEqual([
    [0, false],
    [-1, false],
    [0, true],
    [1, false],
  ]);
  expect(game.streak).toBe(0);
});

test.each([
  ['bonus', [0, 4, 2]],
  ['royale', [0, 5, 2]],
])('a single, a quad and a mini single attack by the %s table with %j', (table, attacks) => {
  const board = `GGG....GGG\n${'.GGGGGGGGG\n'.repeat(5)}`;
  const game = setUp({ queue: 'IIT', board, rules: { attack: ATTACK_TABLES[table] } });
  // The quad takes the bottom four rows, and leaves the fifth for the T.
  const events = locks(play(game, 'hard cw slideLeft hard slideLeft sonic cw hard'));
  expect(events.map((lock) => [lock.lines, lock.spin])).toEqual([
    [1, 'none'],
    [4, 'none'],
    [1, 'mini'],
  ]);
  expect(events.map((lock) => lock.attack)).toEqual(attacks);
});

test('combos add attack by the table, up to 5', () => {
  const single = { lines: 1, spin: 'none', backToBack: false, perfect: false };
  const added = (table) =>
    Array.from({ length: 14 }, (_, combo) => attackOf(table, { ...single, combo })).join('');
  expect(added(ATTACK_TABLES.bonus)).toBe('00112233444555');
  expect(added(ATTACK_TABLES.royale)).toBe('01122334445555');
});

test('plain points multiply the clear by the level, but not the combo', () => {
  const game = setUp({ queue: 'II', board: well(8), rules: 'classic', level: 2 });
  const events = locks(play(game, `${DOWN_THE_WELL} ${DOWN_THE_WELL}`));
  expect(events.map(({ points, attack }) => [points, attack])).toEqual([
    [1600, 0],
    [1650, 0],
  ]);
});

test('arena sends three for a quad and nothing for bonuses', () => {
  const game = setUp({ queue: 'II', board: well(8), rules: 'arena' });
  expect(locks(play(game, `${DOWN_THE_WELL} ${DOWN_THE_WELL}`)).map((lock) => lock.attack)).toEqual([3, 3]);
});

test('in steady a spin that clears nothing is a mini that starts back-to-back, and drops score nothing', () => {
  const game = setUp({ queue: 'TI', board: `.GGGGGGGG.\n${well(4)}`, rules: 'steady' });
  const [spin, quad] = locks(play(game, `slideLeft sonic cw hard ${DOWN_THE_WELL}`));
  expect(spin).toMatchObject({ spin: 'mini', lines: 0, points: 0 });
  expect(quad).toMatchObject({ backToBack: true, attack: 5 });
  expect(game.score).toBe(4 + 5);
});

test('a clear scores at the level it was made on, and only some modes rise', () => {
  const threeQuads = (mode) => {
    const game = setUp({ mode, queue: 'III', board: LEFTOVER + well(12), rules: 'classic' });
    return [locks(play(game, `${DOWN_THE_WELL} `.repeat(3)))[2].points, game.level];
  };
  expect(threeQuads('marathon')).toEqual([900, 2]);
  expect(threeQuads('sprint')).toEqual([900, 1]);
});

test.each([
  ['T', 'left left left hard', ['slideLeft']],
  ['T', 'cw cw hard', ['cw180']],
  ['O', 'cw hard', []],
  ['O', 'left left left hard', ['slideLeft', 'right']],
  ['S', 'ccw right hard', ['cw']],
  ['T', 'left left hard', null],
  ['T', 'left left left soft hard', null],
  ['TO', 'left left left hold hard', null],
])('finesse: %s by "%s" could be %j', (queue, script, keys) => {
  const game = setUp({ queue });
  expect(locks(play(game, script))[0].fault).toEqual(keys);
  expect(game.stats.faults).toBe(keys ? 1 : 0);
  expect(keysPerPiece(game)).toBe(script.split(' ').length);
});

test('a piece that gravity carried under an overhang is no fault', () => {
  const game = setUp({ queue: 'O', gravity: true, board: 'GG........\n..........\n..........' });
  expect(locks(play(game, '+19100 left left left left hard'))[0]).toMatchObject({
    piece: { x: 0, y: 0 },
    fault: null,
  });
});
