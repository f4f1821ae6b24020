import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  ACTIONS,
  actionOf,
  bind,
  KEY_PRESETS,
  keyLabel,
  leftUnbound,
  letterOf,
  PAD_PRESET,
  SPLIT_KEYS,
  Stroke,
  unbind,
} from '../../src/input/index.ts';
import { learnLabel } from '../../src/input/labels.ts';
import { PadReader } from '../../src/input/pad-reader.ts';
import { Capture } from '../../src/screens/settings/capture.ts';

const { standard } = KEY_PRESETS;

test('a key that is in use swaps places with the one it displaces', () => {
  expect(bind(standard, 'hold', 0, 'Space')).toMatchObject({ hold: ['Space'], hard: ['KeyC'] });
  expect(bind(standard, 'cw', 0, 'ArrowUp').cw).toEqual(['ArrowUp', 'KeyX']);
  expect(bind(standard, 'hold', 1, 'ArrowUp')).toMatchObject({ hold: ['KeyC', 'ArrowUp'], cw: ['KeyX'] });
  expect(unbind(standard, 'hold', 0).hold).toEqual([]);
});

test('a change of bindings says which actions it leaves without a key', () => {
  expect(leftUnbound(standard, bind(standard, 'hold', 1, 'Space'))).toEqual(['hard']);
  expect(leftUnbound(standard, bind(standard, 'hold', 0, 'Space'))).toEqual([]);
  expect(leftUnbound(PAD_PRESET, unbind(PAD_PRESET, 'cw', 0))).toEqual(['cw']);
});

test.each([
  ['QWERTY', 'KeyZ', 'Z', 'z'],
  ['AZERTY', 'KeyW', 'z', 'z'],
  ['QWERTZ', 'KeyZ', 'y', 'y'],
  ['Dvorak', 'KeyZ', ';', undefined],
  ['Russian', 'KeyZ', 'я', 'z'],
  ['an input method', 'KeyZ', 'Process', 'z'],
])('the letter of a shortcut on %s', (_, code, key, letter) => {
  expect(letterOf({ code, key })).toBe(letter);
});

test('however keys are bound, none has two actions', () => {
  const change = fc.tuple(
    fc.constantFrom(...ACTIONS),
    fc.nat(2),
    fc.constantFrom('KeyX', 'Space', 'KeyQ', 'ArrowUp'),
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      let bindings = standard;
      for (const [action, slot, key] of changes) {
        bindings = bind(bindings, action, Math.min(slot, bindings[action].length), key);
        expect(actionOf(bindings, key)).toBe(action);
      }
      const all = Object.values(bindings).flat();
      expect(new Set(all).size).toBe(all.length);
    }),
  );
});

test('the two halves of a keyboard share only pause, restart and menu', () => {
  const right = Object.values(SPLIT_KEYS.right).flat();
  expect(
    Object.values(SPLIT_KEYS.left)
      .flat()
      .filter((key) => right.includes(key)),
  ).toEqual(['KeyP', 'KeyR', 'Escape']);
});

test('labels follow the keyboard, whatever Caps Lock, Shift and an IME do', () => {
  learnLabel({ code: 'KeyZ', key: 'w' });
  learnLabel({ code: 'KeyZ', key: 'Process' });
  learnLabel({ code: 'KeyA', key: 'Q' });
  learnLabel({ code: 'Comma', key: '<', shiftKey: true });
  expect(['KeyZ', 'KeyA', 'KeyX', 'Comma', 'ShiftLeft', 'ArrowUp', 'Numpad4'].map(keyLabel)).toEqual([
    'W',
    'Q',
    'X',
    ',',
    'L Shift',
    '↑',
    'Num 4',
  ]);
});

/** Gives the reader one state after another, 100 ms apart, and returns the actions that went down or up. */
function readPad(mapping, states) {
  const reported = [];
  const reader = new PadReader((control, down) =>
    reported.push(`${down ? '+' : '-'}${actionOf(PAD_PRESET, control) ?? control}`),
  );
  for (const [n, axes] of states.entries()) reader.read({ mapping, buttons: [], axes }, n * 100);
  return reported.join(' ');
}

test('a d-pad on one hat axis gives each direction, and diagonals give two', () => {
  const [rest, up, right, downRight, left] = [9 / 7, -1, -3 / 7, -1 / 7, 5 / 7];
  const states = [rest, up, rest, right, downRight, rest, left, rest].map((hat) => [0, 0, hat]);
  expect(readPad('', states)).toBe('+hard -hard +right +soft -right -soft +left -left');
});

test('a d-pad on axes 6 and 7 works, and triggers that rest at -1 do nothing until pulled', () => {
  const state = (trigger, x, y) => [0, 0, trigger, 0, 0, -1, x, y];
  expect(
    readPad('', [state(-1, 0, 0), state(-1, -1, 0), state(-1, 0, 1), state(1, 0, 0), state(-1, 0, 0)]),
  ).toBe('+left -left +soft +axis2+ -soft -axis2+');
});

test.each([
  [
    'one hat axis',
    [9 / 7, 0],
    [
      [-1, 0],
      [-3 / 7, 0],
      [1 / 7, 0],
      [5 / 7, 0],
    ],
  ],
  [
    'axes 6 and 7',
    [0, 0],
    [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ],
  ],
])('each direction of a d-pad on %s can be bound, beside triggers that rest at -1', async (_, rest, ways) => {
  vi.stubGlobal('addEventListener', () => {}).stubGlobal('removeEventListener', () => {});
  onTestFinished(() => vi.unstubAllGlobals());
  const capture = new Capture();
  const reader = new PadReader((control, down) => capture.handlePress({ device: 'pad', control, down }));
  const bound = [];
  for (const way of ways) {
    const control = capture.next('pad');
    for (const dPad of [rest, way])
      reader.read({ mapping: '', buttons: [], axes: [0, 0, -1, 0, 0, -1, ...dPad] }, 0);
    bound.push(await control);
  }
  expect(bound.map((control) => actionOf(PAD_PRESET, control))).toEqual(['hard', 'right', 'soft', 'left']);
});

test('a stick that was held when the pad appeared works once it has rested', () => {
  expect(readPad('', [[-1], ...Array(7).fill([0]), [-1]])).toBe('+left');
});

test('the first push of an unbound d-pad on axes 4 and 5 is reported once it is released', () => {
  const states = [0, -1, 0, -1, 0].map((x) => [0, 0, 0, 0, x, 0]);
  expect(readPad('', states)).toBe('+axis4- -axis4- +axis4- -axis4-');
});

test('a stick on the edge does not chatter', () => {
  expect(readPad('standard', [[0], [0.61], [0.58], [0.62], [0.3]])).toBe('+right -right');
});

function stroke(...points) {
  const [start, ...rest] = points.map(([x, y, time]) => ({ x, y, time }));
  const finger = new Stroke(start, 'cw');
  return [...rest.flatMap((point) => finger.move(point)), ...finger.end(rest.at(-1))].join(' ');
}

test('gestures', () => {
  expect(stroke([0, 0, 0], [0.1, 0, 80])).toBe('cw');
  expect(stroke([0, 0, 0], [0, 0, 900])).toBe('');
  expect(stroke([0, 0, 0], [-2.2, 0.3, 200], [-1.1, 0.3, 400], [-0.9, 0.3, 500])).toBe('left left right');
  expect(stroke([0, 0, 0], [0, 1.2, 300], [0, 2.3, 600])).toBe('soft soft');
  expect(stroke([0, 0, 0], [0.7, 2, 30], [1.4, 4, 60])).toBe('soft soft soft soft hard');
  expect(stroke([0, 0, 0], [0.2, -3, 150])).toBe('hold');
});

test('a trigger that reads 0 until its first report is not taken for a push', () => {
  expect(
    readPad('', [
      [0, 0, 0],
      [0, 0, -1],
      [0, 0, 1],
    ]),
  ).toBe('+axis2+');
});
