import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RULE_SETS, Run } from '../../src/game/index.ts';
import { actionOf, bind, PAD_PRESET, Pads, PlayerInput, padDirection } from '../../src/input/index.ts';
import { defaultSettings } from '../../src/storage/index.ts';

let list: object[];
let focused: boolean;
const vibrate = vi.fn();

beforeEach(() => {
  list = [];
  focused = true;
  vibrate.mockClear();
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { getGamepads: () => list, vibrate });
  vi.stubGlobal('document', { hasFocus: () => focused });
  vi.stubGlobal('addEventListener', () => {});
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

function plug(mapping = 'standard', axes = []) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const vibrationActuator = { playEffect: vi.fn(async () => 'complete') };
  const pad = { index: list.length, connected: true, mapping, axes, buttons, vibrationActuator };
  list.push(pad);
  return pad;
}

/** Presses each `[pad, button]` `lag` ms after the one before, and releases them likewise. */
function tap(lag, ...buttons) {
  for (const pressed of [true, false]) {
    for (const [pad, button] of buttons) {
      pad.buttons[button].pressed = pressed;
      vi.advanceTimersByTime(lag);
    }
    vi.advanceTimersByTime(80);
  }
}

function listen(isBound = undefined) {
  const log = [];
  const onPress = ({ pad, control, down }) => log.push(`${down ? '+' : '-'}${pad}:${control}`);
  const pads = new Pads(onPress, () => {}, isBound);
  return { pads, taken: () => log.splice(0).join(' ') };
}

test.each([0, 4, 16, 32])(
  'a pad that is listed twice, %i ms apart, counts once whichever reports first',
  (lag) => {
    const [real, copy] = [plug(), plug()];
    const { pads, taken } = listen();
    tap(lag, [real, 3], [copy, 3]);
    tap(lag, [copy, 9], [real, 9]);
    tap(lag, [real, 3], [copy, 3]);
    expect(taken()).toBe('+0:button3 -0:button3 +0:button9 -0:button9 +0:button3 -0:button3');
    expect(pads.count).toBe(1);
  },
);

test('of a raw listing and its standard copy, the standard one is kept', () => {
  const [real, copy] = [plug(''), plug()];
  const { taken } = listen();
  tap(4, [real, 1], [copy, 0]);
  expect(taken()).toBe('+0:button1 -0:button1');
  tap(4, [real, 2], [copy, 3]);
  expect(taken()).toBe('+0:button3 -0:button3');
});

test('two pads that are each listed twice are the first and the second player', () => {
  const [a, aCopy, b, bCopy] = [plug(), plug(), plug(), plug()];
  const { pads, taken } = listen();
  tap(4, [a, 0], [aCopy, 0]);
  tap(4, [b, 1], [bCopy, 1]);
  tap(4, [bCopy, 2], [b, 2]);
  expect(taken()).toBe('+0:button0 -0:button0 +1:button1 -1:button1 +1:button2 -1:button2');
  expect(pads.count).toBe(2);
});

test('two players who have each pressed alone can press the same button at the same moment', () => {
  const [a, b] = [plug(), plug()];
  const { taken } = listen();
  tap(0, [a, 0]);
  tap(0, [b, 0]);
  taken();
  tap(0, [a, 3], [b, 3]);
  expect(taken()).toBe('+0:button3 +1:button3 -0:button3 -1:button3');
});

test('two players whose first presses coincide are told apart by the next, which is not lost', () => {
  const [a, b] = [plug(), plug()];
  const { pads, taken } = listen();
  tap(0, [a, 0], [b, 0]);
  taken();
  tap(0, [b, 14]);
  expect([taken(), pads.count]).toEqual(['+1:button14 -1:button14', 2]);
});

test('without the focus a pad presses nothing, though what it held is released; a kiosk takes its presses', () => {
  const pad = plug();
  const { pads, taken } = listen();
  pad.buttons[14].pressed = true;
  vi.advanceTimersByTime(8);
  focused = false;
  pad.buttons[14].pressed = false;
  tap(0, [pad, 3]);
  expect(taken()).toBe('+0:button14 -0:button14');
  pads.needsFocus = false;
  tap(0, [pad, 3]);
  expect(taken()).toBe('+0:button3 -0:button3');
});

test.each([4, 5])(
  'a d-pad from axis %i on steers play and menus as it was bound, from its first push',
  (x) => {
    const ways = { left: `axis${x}-`, right: `axis${x}+`, soft: `axis${x + 1}+` };
    let bindings = PAD_PRESET;
    for (const [action, control] of Object.entries({ ...ways, hard: `axis${x + 1}-` }))
      bindings = bind(bindings, action, bindings[action].length, control);
    const controls = [...Object.values(ways), `axis${x + 1}-`];
    expect(controls.map((control) => padDirection(control, bindings, true))).toEqual([
      'left',
      'right',
      'down',
      'up',
    ]);

    const pad = plug('', Array(x + 2).fill(0));
    const { taken } = listen((control) => actionOf(bindings, control) !== undefined);
    pad.axes[x] = -1;
    vi.advanceTimersByTime(8);
    expect(taken()).toBe(`+0:axis${x}-`);
  },
);

test('up is the other end of the axis that soft drops, and a standard d-pad steers menus however it is bound', () => {
  expect(padDirection('axis6-', bind(PAD_PRESET, 'soft', 4, 'axis6+'), true)).toBe('up');
  expect(padDirection('button13', bind(PAD_PRESET, 'hard', 1, 'button13'), false)).toBe('down');
});

/** Two players at one screen, each with a pad and a well in which an I clears `lines`. */
function twoPlayers(lines, rumble = 1) {
  const pads = [plug(), plug()];
  const position = { board: Array(lines).fill('GGGGG.GGGG'), queue: 'IOO', hold: null };
  const players = [0, 1].map((pad) => {
    const input = new PlayerInput({ ...defaultSettings().controls.solo, rumble }, pad);
    const run = new Run({ mode: 'versus', rules: RULE_SETS.modern, seed: 1, position });
    input.attach(run, -1);
    return { input, run };
  });
  const start = performance.now();
  const onPress = (press) => {
    for (const { input } of players) input.handlePress(press, Math.floor(press.time - start));
  };
  new Pads(onPress, () => {});
  const effects = (n) => pads[n].vibrationActuator.playEffect.mock.calls.map(([, effect]) => effect);
  return { pads, players, effects };
}

test('a clear shakes the pad of the player who made it, once, and more for more lines', () => {
  const pulses = [0, 1, 2, 3].map((lines) => {
    list = [];
    vi.clearAllTimers();
    const { pads, effects } = twoPlayers(lines);
    tap(0, [pads[1], 1]);
    tap(0, [pads[1], 3]);
    expect([effects(0).length, effects(1).length]).toEqual([0, 1]);
    return effects(1)[0];
  });
  for (const [n, pulse] of pulses.slice(1).entries())
    for (const name of ['duration', 'strongMagnitude', 'weakMagnitude'])
      expect(pulse[name]).toBeGreaterThan(pulses[n][name]);
});

test('rising garbage shakes by its rows, scaled by the setting, and not at all at 0', () => {
  const strength = (rows, rumble) => {
    list = [];
    vi.clearAllTimers();
    const { pads, players, effects } = twoPlayers(0, rumble);
    players[0].run.apply({ type: 'garbage', at: 0, rows, hole: 0, from: 1, seen: 0 });
    vi.advanceTimersByTime(2000);
    tap(0, [pads[0], 3]);
    return effects(0).at(0)?.strongMagnitude;
  };
  expect(strength(8, 1)).toBe(1);
  expect(strength(8, 0.5)).toBe(0.5);
  expect(strength(2, 1)).toBeCloseTo(0.55);
  expect(strength(8, 0)).toBeUndefined();
});

test('only the device in use shakes: a phone for a touch, and nothing for a key', () => {
  const { pads, players, effects } = twoPlayers(0);
  tap(0, [pads[0], 1]);
  const drop = (device, control, time) =>
    players[0].input.handlePress({ device, pad: 0, control, down: true, time }, time);
  drop('keys', 'Space', 500);
  expect([effects(0), vibrate.mock.calls]).toEqual([[], []]);
  drop('touch', 'hard', 900);
  expect([effects(0).length, vibrate.mock.calls.length, players[0].run.game.pieces]).toEqual([0, 1, 2]);
});
