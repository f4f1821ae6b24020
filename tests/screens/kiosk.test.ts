import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bind } from '../../src/input/index.ts';
import { tablesOf } from '../../src/net/arcade/scores.ts';
import { KioskData } from '../../src/screens/kiosk/data/kiosk-data.ts';
import { defaultKioskSettings } from '../../src/screens/kiosk/data/settings.ts';
import { Initials } from '../../src/screens/kiosk/initials.ts';
import { Lockout } from '../../src/screens/kiosk/lockout.ts';
import { menuInputOf, Repeater, sideOf } from '../../src/screens/kiosk/stick.ts';

const { controls } = defaultKioskSettings();
const key = (control) => ({ device: 'keys', pad: 0, control, down: true, time: 0 });
const button = (control, pad = 0) => ({ ...key(control), device: 'pad', pad });

function memoryStore() {
  const rows = new Map();
  return {
    settings: async () => defaultKioskSettings(),
    scores: async () => [...rows.values()],
    async changeScores(added, removed) {
      for (const score of added) rows.set(score.id, score);
      for (const { id } of removed) rows.delete(id);
    },
  };
}

test('dropping what falls off a day’s table changes no table, before or after a restart', async () => {
  const games = fc.array(fc.record({ day: fc.nat(2), mark: fc.integer({ min: 1, max: 30 }) }), {
    size: 'large',
  });
  const dateOf = (day) => new Date(2026, 5, 1 + day, 12).getTime();
  await fc.assert(
    fc.asyncProperty(games, fc.constantFrom('sprint', 'blitz'), async (played, mode) => {
      const store = memoryStore();
      const data = await KioskData.open(store);
      for (const { day, mark } of played) data.enter(mode, mark, dateOf(day));
      const kept = (await KioskData.open(store)).scores.value;
      expect(kept).toEqual(data.scores.value);
      expect(kept.length).toBeLessThanOrEqual(30);
      const all = played.map(({ day, mark }, id) => ({ id, mode, mark, date: dateOf(day) }));
      const shown = (scores, day) =>
        Object.values(tablesOf(scores, mode, dateOf(day))).map((table) =>
          table.map(({ mark, date }) => [mark, date]),
        );
      for (const day of [0, 1, 2]) expect(shown(kept, day)).toEqual(shown(all, day));
    }),
  );
});

test('a score is stored before it is signed, and one that was erased stays erased', async () => {
  const store = memoryStore();
  const data = await KioskData.open(store);
  const score = data.enter('blitz', 900);
  expect(await store.scores()).toMatchObject([{ name: '---', mark: 900 }]);
  data.sign(score, 'ADA');
  expect(await store.scores()).toMatchObject([{ name: 'ADA', mark: 900 }]);
  data.erase([score]);
  data.sign(score, 'BOB');
  expect(await store.scores()).toEqual([]);
});

test.each([
  ['down ok up ok ok', 'B-A', true],
  ['ok ok back back back down', 'BAA', false],
  ['right right right right down', 'AAB', false],
  ['ok ok ok down back', 'AAA', true],
])('initials: %s', (ways, name, done) => {
  const initials = new Initials();
  for (const way of ways.split(' ')) initials.steer(way);
  expect([initials.name.value, initials.done]).toEqual([name, done]);
});

test.each([
  [key('ArrowUp'), 'up', 1],
  [key('KeyW'), 'up', 0],
  [key('KeyA'), 'left', 0],
  [key('KeyV'), 'ok', 0],
  [key('Period'), 'ok', 1],
  [key('Space'), 'ok', null],
  [key('Escape'), 'back', null],
  [button('axis1-', 1), 'up', 1],
  [button('hatLeft'), 'left', 0],
  [button('button3'), 'ok', 0],
  [button('button1'), 'back', 0],
  [button('button11'), 'ok', 0],
])('menus read %j as %s', (press, way, side) => {
  expect([menuInputOf(press, controls), sideOf(press, controls)]).toEqual([way, side]);
});

test('a stick that is wired to odd inputs steers menus once it is bound', () => {
  const rewired = {
    ...controls,
    right: { ...controls.right, pad: bind(controls.right.pad, 'left', 0, 'axis3-') },
  };
  expect(menuInputOf(button('axis3-', 1), rewired)).toBe('left');
});

test('two held sticks repeat, and each stops by itself', () => {
  const repeater = new Repeater();
  const turns = [0, 0];
  for (const pad of [0, 1]) repeater.hold(button('button13', pad), () => turns[pad]++);
  for (const now of [300, 400, 450, 490]) repeater.frame(now);
  repeater.release(button('button13', 0));
  repeater.frame(600);
  expect(turns).toEqual([2, 3]);
});

test('after five wrong PINs even the right one waits a minute', () => {
  const lockout = new Lockout();
  for (let n = 0; n < 5; n++) expect(lockout.admits(false, 0)).toBe(false);
  expect(lockout.admits(true, 59_000)).toBe(false);
  expect(lockout.secondsLeft(59_000)).toBe(1);
  expect(lockout.admits(true, 60_000)).toBe(true);
});
