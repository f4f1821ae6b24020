import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, RULE_SETS, Run, saveSnapshot } from '../../src/game/index.ts';
import {
  Controller,
  DEFAULT_HANDLING,
  KEY_PRESETS,
  PAD_PRESET,
  PLAY_ACTIONS,
  PlayerInput,
} from '../../src/input/index.ts';
import { anySetup } from '../game/arbitraries.ts';

const newRun = (queue = 'OOO', board = []) =>
  new Run({ mode: 'sprint', rules: RULE_SETS.modern, seed: 1, position: { board, queue, hold: null } });

/** Plays lines such as `100 +left` (down at 100 ms), `150 -left` and `200` (a frame). Returns the piece's column after each. */
function script(run, handling, lines) {
  const controller = new Controller(run, { ...DEFAULT_HANDLING, ...handling });
  return lines.split(', ').map((line) => {
    const [time, key = ''] = line.split(' ');
    if (key) controller[key[0] === '+' ? 'press' : 'release'](key.slice(1), Number(time));
    else controller.update(Number(time));
    return run.game.piece && cellsOf(run.game.piece)[0][0];
  });
}

const logOf = (run) => run.log.map(({ at, type, repeat }) => `${at} ${type}${repeat ? '*' : ''}`).join(', ');

test('a held key moves once, waits for DAS, repeats by ARR, and logs nothing at the wall', () => {
  const run = newRun();
  script(run, {}, '100 +left, 900');
  expect(logOf(run)).toBe('100 left, 267 left*, 300 left*, 333 left*');
});

test('a tap shorter than a frame counts', () => {
  expect(script(newRun(), {}, '0, 5 +left, 6 -left, 200')).toEqual([4, 3, 3, 3]);
});

test('DAS charges in the countdown, and releasing stops it', () => {
  expect(script(newRun(), { arr: 0 }, '-2000 +left, 0')).toEqual([null, 0]);
  expect(script(newRun(), {}, '-2000 +left, 0, 40 -left, 900')).toEqual([null, 3, 2, 2]);
  expect(script(newRun(), {}, '-2000 +left, -1 -left, 900')).toEqual([null, null, 4]);
});

test('the last direction wins, and the other resumes', () => {
  expect(script(newRun(), {}, '0 +right, 500, 600 +left, 650, 660 -left')).toEqual([5, 8, 7, 7, 8]);
});

test('a new piece waits out the DAS cut', () => {
  const columns = script(newRun(), { arr: 0, dasCut: 167 }, '0 +right, 150 +hard, 316, 317');
  expect(columns).toEqual([5, 4, 4, 8]);
});

test('ARR 0 crosses the well the moment DAS ends, as one command, and again after each spawn', () => {
  const run = newRun();
  expect(script(run, { arr: 0 }, '0 +left, 200 -left, 300 +right, 466, 467, 500 +hard')).toEqual([
    3, 0, 1, 1, 8, 8,
  ]);
  expect(logOf(run)).toContain('300 right, 467 slideRight*, 500 hard, 500 slideRight*');
});

test('ARR 0 slides into a gap as soon as the piece falls to it', () => {
  const run = newRun('O', ['GGG.......', 'GGG.......', '..........', '..........']);
  const [, , after] = script(run, { arr: 0 }, '0 +soft, 820 +left, 1300');
  expect([after, run.game.piece.y]).toEqual([0, 0]);
});

test('soft drop runs at its multiple of gravity, up to instant', () => {
  const slow = newRun();
  script(slow, {}, '0 +soft, 120');
  expect(logOf(slow)).toBe('0 soft, 50 soft*, 100 soft*');
  const instant = newRun();
  script(instant, { softDrop: 'instant' }, '0 +soft, 10 +hard');
  expect(logOf(instant)).toBe('0 sonic, 10 hard, 10 sonic*');
});

test('rotate and hold keys that are down at go apply to the first piece, and a hard drop does not', () => {
  const run = newRun('IT');
  script(run, {}, '-500 +cw, -400 +hold, -300 +hard, 0');
  expect(run.game).toMatchObject({ hold: 'I', pieces: 0, piece: { type: 'T', orientation: 1 } });
});

test('where only the unrotated piece fits, it spawns unrotated', () => {
  const full = 'GGGGGGGGG.';
  const run = newRun('I', [full, full, full, full, 'GGG....GG.', ...Array(20).fill(full)]);
  script(run, {}, '-500 +cw, 0');
  expect(run.game).toMatchObject({ end: null, piece: { orientation: 0 } });
});

/** The pieces placed when hard drop is pressed `late` ms after the first piece has locked by itself. */
function piecesAfterLateDrop(late, handling) {
  const run = newRun();
  const lockAt = 10 + RULE_SETS.modern.lockTime;
  script(run, { softDrop: 'instant', ...handling }, `10 +soft, 20 -soft, ${lockAt + late} +hard`);
  return run.game.pieces;
}

test('a hard drop just after a piece locked by itself is ignored, unless the guard is off', () => {
  expect([-1, 0, 1, 100, 120, 121, 140].map((late) => piecesAfterLateDrop(late))).toEqual([
    1, 1, 1, 1, 1, 2, 2,
  ]);
  expect(piecesAfterLateDrop(1, { dropGuard: false })).toBe(2);
});

test.each([
  ['bounces as it closes', '100 +hard, 102 -hard, 105 +hard, 108 -hard, 130 +hard, 190 -hard', 1],
  ['bounces as it opens', '100 +hard, 140 +left, 180 -hard, 184 +hard, 186 -hard', 1],
  ['bounces at both ends', '100 +hard, 102 -hard, 105 +hard, 180 -hard, 184 +hard, 186 -hard', 1],
  ['has turbo fire', '100 +hard, 110 -hard, 120 +hard, 130 -hard, 145 +hard', 2],
  ['is tapped at a record pace', '100 +hard, 190 -hard, 240 +hard, 330 -hard, 380 +hard', 3],
  ['is pressed again after a move', '100 +hard, 230 -hard, 235 +left, 250 +hard', 2],
])('a hard drop switch that %s', (_, lines, pieces) => {
  const [guarded, unguarded] = [newRun(), newRun()];
  script(guarded, {}, lines);
  script(unguarded, { dropGuard: false }, lines);
  expect([guarded.game.pieces, unguarded.game.pieces]).toEqual([pieces, lines.split('+hard').length - 1]);
});

test('two drops that a slow frame delivers together are judged by their own stamps', () => {
  const piecesFor = (gap) => {
    const controller = new Controller(newRun(), DEFAULT_HANDLING);
    controller.press('hard', 500, 1000);
    controller.release('hard', 500, 1000 + gap / 2);
    controller.press('hard', 500, 1000 + gap);
    return controller.run.game.pieces;
  };
  expect([10, 150].map(piecesFor)).toEqual([1, 2]);
});

test('with DAS cancel, the direction that takes over again waits for DAS anew', () => {
  const lines = '0 +right, 500, 600 +left, 660 -left, 826, 827';
  expect(script(newRun(), { dasCancel: true }, lines)).toEqual([5, 8, 7, 7, 7, 8]);
  // Releasing the direction that is not leading changes nothing.
  expect(script(newRun(), { dasCancel: true }, '0 +right, 10 +left, 100 -right, 177')).toEqual([5, 4, 4, 3]);
});

test('with soft drop first, an instant slide falls into a gap on its way', () => {
  const place = (softDropFirst) => {
    const run = newRun('O', ['G..GGGGGGG', 'G..GGGGGGG']);
    script(run, { arr: 0, softDrop: 'instant', softDropFirst }, '0 +soft, 10 +left, 200');
    return cellsOf(run.game.piece).toSorted()[0];
  };
  expect([place(false), place(true)]).toEqual([
    [0, 2],
    [1, 0],
  ]);
});

test('turn and hold keys that are down apply to every new piece, if the player asks for that', () => {
  const play = (handling) => {
    const run = newRun('JLTS');
    script(run, handling, '0, 10 +hold, 20 +cw, 200 +hard');
    return [run.game.piece.type, run.game.piece.orientation, run.game.hold];
  };
  expect(play({})).toEqual(['T', 0, 'J']);
  expect(play({ turnAtSpawn: true })).toEqual(['T', 1, 'J']);
  expect(play({ holdAtSpawn: true })).toEqual(['J', 0, 'T']);
  expect(play({ turnAtSpawn: true, holdAtSpawn: true })).toEqual(['J', 1, 'T']);
});

test('a press stamped before the last frame takes effect at the time of the game', () => {
  const run = newRun();
  script(run, {}, '100, 90 +left');
  expect(logOf(run)).toBe('100 left');
});

test('the same presses give the same game at 5, 60 and 240 frames a second', () => {
  const handling = fc.record({
    das: fc.nat(200),
    arr: fc.constantFrom(0, 1, 33),
    dasCut: fc.constantFrom(0, 17, 167),
    softDrop: fc.constantFrom(1, 20, 100, 'instant'),
    dasCancel: fc.boolean(),
    softDropFirst: fc.boolean(),
    turnAtSpawn: fc.boolean(),
    holdAtSpawn: fc.boolean(),
    dropGuard: fc.boolean(),
  });
  const presses = fc.array(fc.tuple(fc.nat(250), fc.constantFrom(...PLAY_ACTIONS)), {
    maxLength: 150,
    size: 'max',
  });
  fc.assert(
    fc.property(anySetup, handling, presses, (setup, handling, presses) => {
      const [slow, ...others] = [5, 60, 240].map((fps) => {
        const run = new Run(setup);
        const controller = new Controller(run, handling);
        const down = new Set();
        let time = -400;
        let frame = -fps;
        for (const [wait, action] of presses) {
          time += wait;
          for (; (frame * 1000) / fps <= time; frame++) controller.update(Math.floor((frame * 1000) / fps));
          if (down.delete(action)) controller.release(action, time);
          else {
            down.add(action);
            controller.press(action, time);
          }
        }
        controller.update(time + 1000);
        return [run.log, run.events, saveSnapshot(run.game)];
      });
      expect(others).toEqual([slow, slow]);
    }),
  );
});

test('an action stays down until the last of its keys is up, and through a restart', () => {
  const keys = { ...KEY_PRESETS.standard, left: ['KeyJ', 'ArrowLeft'] };
  const player = new PlayerInput({ keys, pad: PAD_PRESET, handling: { ...DEFAULT_HANDLING, arr: 0 } });
  const key = (control, down, time) =>
    player.handlePress({ device: 'keys', pad: 0, control, down, time }, time);
  player.attach(newRun(), -1);
  key('KeyJ', true, 0);
  key('ArrowLeft', true, 10);
  key('KeyJ', false, 20);
  const next = newRun();
  player.attach(next, -3000);
  player.update(0);
  expect(logOf(next)).toBe('0 slideLeft*');
});

test('each of two players takes only their own pad', () => {
  const second = new PlayerInput(
    { keys: KEY_PRESETS.standard, pad: PAD_PRESET, handling: DEFAULT_HANDLING },
    1,
  );
  expect([0, 1].map((pad) => second.actionOf({ device: 'pad', pad, control: 'button14' }))).toEqual([
    undefined,
    'left',
  ]);
});

test('in a pause nothing moves, and a direction that went down in it repeats afterwards', () => {
  const run = newRun();
  const player = new PlayerInput({
    keys: KEY_PRESETS.standard,
    pad: PAD_PRESET,
    handling: { ...DEFAULT_HANDLING, arr: 0 },
  });
  const key = (control, down, time, live) =>
    player.handlePress({ device: 'keys', pad: 0, control, down, time }, time, live);
  player.attach(run, -1);
  key('ArrowLeft', true, 0, true);
  key('ArrowRight', true, 200, true);
  for (const [control, down] of [
    ['ArrowRight', false],
    ['ArrowLeft', false],
    ['Space', true],
    ['ArrowRight', true],
  ])
    key(control, down, 200, false);
  expect(logOf(run)).toBe('0 left, 167 slideLeft*, 200 right');
  player.update(1000);
  expect(logOf(run)).toBe('0 left, 167 slideLeft*, 200 right, 367 slideRight*');
});
