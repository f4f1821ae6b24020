import { expect, test } from 'vitest';
import { cuesOf } from '../../src/audio/effects/cues.ts';
import { cellsOf, createWell, kicksOf, PIECE_TYPES, rotate, setCell, shifted } from '../../src/game/index.ts';
import { PanelModel } from '../../src/play/wells/panel-model.ts';
import { locks, play, setUp } from './helpers.ts';

const STATES = ['0', 'R', '2', 'L'];
const OFFSETS = {
  '0R': ['0,0 -1,0 -1,1 0,-2 -1,-2', '0,0 -2,0 1,0 -2,-1 1,2'],
  R0: ['0,0 1,0 1,-1 0,2 1,2', '0,0 2,0 -1,0 2,1 -1,-2'],
  R2: ['0,0 1,0 1,-1 0,2 1,2', '0,0 -1,0 2,0 -1,2 2,-1'],
  '2R': ['0,0 -1,0 -1,1 0,-2 -1,-2', '0,0 1,0 -2,0 1,-2 -2,1'],
  '2L': ['0,0 1,0 1,1 0,-2 1,-2', '0,0 2,0 -1,0 2,1 -1,-2'],
  L2: ['0,0 -1,0 -1,-1 0,2 -1,2', '0,0 -2,0 1,0 -2,-1 1,2'],
  L0: ['0,0 -1,0 -1,-1 0,2 -1,2', '0,0 1,0 -2,0 1,-2 -2,1'],
  '0L': ['0,0 1,0 1,1 0,-2 1,-2', '0,0 -1,0 2,0 -1,2 2,-1'],
};
/** For each turn, the row of OFFSETS that it uses from each state. */
const USES = {
  cw: ['0R', 'R2', '2L', 'L0'],
  ccw: ['0L', 'R0', '2R', 'L2'],
  cw180: ['R2', '2L', 'L0', '0R'],
  ccw180: ['L2', '0L', 'R0', '2R'],
};

const turns = Object.entries(USES).flatMap(([turn, rows]) => rows.map((row, from) => [turn, from, row]));

test.each(turns)('%s from state %i takes the first free offset of %s', (turn, from, row) => {
  let kicksSeen = 0;
  for (const type of PIECE_TYPES.filter((type) => type !== 'O')) {
    const offsets = OFFSETS[row][type === 'I' ? 1 : 0].split(' ').map((pair) => pair.split(',').map(Number));
    if (turn.endsWith('180') && from === 0) offsets.splice(1, 0, [0, 1]);
    expect(kicksOf(type, from, turn)).toEqual(offsets);

    const piece = { type, orientation: from, x: 3, y: 8 };
    const turned = { ...piece, orientation: STATES.indexOf(row[1]) };
    offsets.forEach((offset, kick) => {
      // A full well with room for the piece before and after, and nowhere else.
      const well = createWell(Array(20).fill('GGGGGGGGGG'));
      const goal = shifted(turned, ...offset);
      for (const [x, y] of [...cellsOf(piece), ...cellsOf(goal)]) setCell(well, x, y, '.');
      const result = rotate(well.masks, piece, turn);
      expect(result.kick).toBeLessThanOrEqual(kick);
      expect(result.piece).toEqual(shifted(turned, ...offsets[result.kick]));
      if (result.kick === kick) kicksSeen++;
    });
  }
  expect(kicksSeen).toBeGreaterThan(18);
});

test.each([
  ['I', '3,20 4,20 5,20 6,20'],
  ['O', '4,20 5,20 4,21 5,21'],
  ['T', '3,20 4,20 5,20 4,21'],
  ['S', '3,20 4,20 4,21 5,21'],
  ['Z', '4,20 5,20 3,21 4,21'],
  ['J', '3,20 4,20 5,20 3,21'],
  ['L', '3,20 4,20 5,20 5,21'],
])('%s spawns flat side down, and falls a row at once under gravity', (queue, cells) => {
  expect(cellsOf(setUp({ queue }).piece).join(' ')).toBe(cells);
  expect(cellsOf(setUp({ queue, gravity: true }).piece)[0][1]).toBe(19);
});

test('O turns in place', () => {
  const game = setUp({ queue: 'O' });
  const before = cellsOf(game.piece);
  expect(play(game, 'cw ccw180').map((event) => event.type)).toEqual(['rotate', 'rotate']);
  expect(cellsOf(game.piece)).toEqual(before);
});

test('a T on the floor turns over without a hop', () => {
  const game = setUp({ queue: 'T' });
  play(game, 'sonic cw180');
  expect(cellsOf(game.piece).join(' ')).toBe('4,0 3,1 4,1 5,1');
});

const DOUBLE_SLOT = `
  GGGG......
  GGG...GGGG
  GGGG.GGGGG`;

test('a T turned into a covered slot clears a T-spin double', () => {
  const [lock] = locks(play(setUp({ queue: 'T', board: DOUBLE_SLOT }), 'cw sonic cw hard'));
  expect(lock).toMatchObject({ spin: 'full', lines: 2, attack: 4, points: 1200 });
});

test('both front corners make a full single, even with a hole under the point', () => {
  const board = `
    GGGG......
    GGG...GGGG
    .GGG.GGGGG
    GGGG.GGGG.`;
  const game = setUp({ queue: 'T', board });
  game.piece = { type: 'T', orientation: 1, x: 3, y: 1 };
  expect(locks(play(game, 'cw hard'))[0]).toMatchObject({ spin: 'full', lines: 1 });
});

test('one front corner makes a mini', () => {
  const [lock] = locks(play(setUp({ queue: 'T', board: '.GGGGGGGGG' }), 'slideLeft sonic cw hard'));
  expect(lock).toMatchObject({ spin: 'mini', lines: 1, points: 200, attack: 0 });
});

test('the far kick makes a full spin of a triple', () => {
  const board = `
    GG........
    G.........
    G.GGGGGGGG
    G..GGGGGGG
    G.GGGGGGGG`;
  const [lock] = locks(play(setUp({ queue: 'T', board }), 'sonic slideLeft cw hard'));
  expect(lock).toMatchObject({ spin: 'full', lines: 3, attack: 6, points: 1600 });
});

test.each(['hard', 'soft hard'])(
  'three corners and then a fall by "%s" is no spin, and none is announced',
  (drop) => {
    const board = `
    ...G.G....
    ..........
    ...G......
    ...G......`;
    const game = setUp({ queue: 'T', board });
    game.piece = { type: 'T', orientation: 2, x: 3, y: 1 };
    const events = play(game, `ccw ${drop}`);
    expect(events[0]).toMatchObject({ type: 'rotate', kick: 0, spin: 'none' });
    expect(locks(events)[0]).toMatchObject({ spin: 'none', points: 0 });
    const panel = new PanelModel(game.setup);
    for (const event of events) panel.handleEvent(event);
    expect(panel.caption.value).toBeNull();
    expect(events.flatMap(cuesOf).filter(({ name }) => /spin/i.test(name))).toEqual([]);
  },
);

test.each([
  ['classic', 'none', 300],
  ['arena', 'none', 300],
  ['steady', 'full', 6],
])('%s names that double %s, worth %i', (rules, spin, points) => {
  const [lock] = locks(play(setUp({ queue: 'T', board: DOUBLE_SLOT, rules }), 'cw sonic cw hard'));
  expect(lock).toMatchObject({ spin, points });
});
