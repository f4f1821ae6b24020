import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FormatError } from '../../src/game/index.ts';
import { importTtc } from '../../src/imports/ttc.ts';
import { defaultSettings, importSettings, writeSettings } from '../../src/storage/index.ts';

const FILE = {
  controls: {
    style: 'custom',
    custom: {
      moveLeft: ['KEYS', ''],
      hardDrop: ['SPACE', 'BUTTON_3'],
      rotateCCW: ['KEYP', 'KEYS'],
      hold: ['SHIFT'],
      menuUp: ['KEYW'],
    },
  },
  handling: {
    das: '7.5',
    arr: 1,
    dcd: 2,
    sdf: 41,
    safelock: false,
    cancel: true,
    may20g: true,
    irs: 'hold',
    ihs: 'tap',
  },
  volume: { music: '0.25', sfx: 2, stereo: 0.5 },
  notifications: { suppress: true },
};
const read = (file) =>
  importTtc(Buffer.from(typeof file === 'string' ? file : JSON.stringify(file)), defaultSettings());

test('a file sets keys, handling and volumes, and lists what had no counterpart', () => {
  const { settings, skipped, clamped } = read(FILE);
  expect(settings.controls.solo.handling).toEqual({
    das: 125,
    arr: 17,
    dasCut: 33,
    softDrop: 'instant',
    dropGuard: false,
    dasCancel: true,
    softDropFirst: true,
    turnAtSpawn: true,
    holdAtSpawn: false,
  });
  expect(settings.controls.solo.keys).toMatchObject({
    left: ['KeyS'],
    right: ['ArrowRight'],
    hard: ['Space'],
    ccw: ['KeyP'],
    hold: ['ShiftLeft', 'ShiftRight'],
    cw180: [],
    pause: [],
  });
  expect(settings.sound).toMatchObject({ music: 0.25, effects: 1 });
  expect(clamped).toEqual(['volume.sfx']);
  expect(skipped).toEqual([
    'controls.custom.menuUp',
    'volume.stereo',
    'notifications',
    'controls.custom.hardDrop: BUTTON_3',
    'controls.custom.rotateCCW: KEYS',
  ]);
});

test('a preset outranks the custom lists, and what an older file lacks stays as it was', () => {
  const { settings } = read({ controls: { ...FILE.controls, style: 'wasd' }, handling: { sdf: 6 } });
  expect(settings.controls.solo.keys).toMatchObject({ left: ['KeyA', 'Numpad4'], hard: ['KeyS', 'Numpad5'] });
  expect(settings.controls.solo.handling).toEqual({
    ...defaultSettings().controls.solo.handling,
    softDrop: 6,
  });
  expect(settings.sound).toEqual(defaultSettings().sound);
});

test.each([
  [{ handling: { das: 'fast' } }, 'handling.das: Expected a number'],
  [{ handling: { das: '' } }, 'handling.das: Expected a number'],
  [{ users: [] }, 'not a .ttc file'],
  [JSON.stringify(FILE).slice(0, 90), 'cut short'],
  [{ ...FILE, padding: 'x'.repeat(100_000) }, 'larger than'],
])('a bad file names its cause (%#)', (file, cause) => {
  expect(() => read(file)).toThrow(cause);
});

test('any file is refused by name, or gives settings that can be saved, with no key bound twice', () => {
  const optional = (fields) => fc.record(fields, { requiredKeys: [] });
  const number = fc.oneof({ weight: 9, arbitrary: fc.double({ min: 0 }) }, fc.jsonValue());
  const keys = fc.array(
    fc.constantFrom('KEYA', 'keyb', 'SHIFT', 'SHIFTLEFT', 'ALT', 'META', 'CONTROL', '', 'constructor'),
  );
  const file = optional({
    controls: optional({ custom: optional({ moveLeft: keys, hold: keys, exit: keys }) }),
    handling: optional({ das: number, arr: number, sdf: number }),
    volume: optional({ sfx: number }),
  });
  let accepted = 0;
  fc.assert(
    fc.property(file, (each) => {
      let settings: object;
      try {
        ({ settings } = read(each));
      } catch (error) {
        return void expect(error).toBeInstanceOf(FormatError);
      }
      accepted++;
      expect(importSettings(Buffer.from(writeSettings(settings)))).toEqual(settings);
      const bound = Object.values(settings.controls.solo.keys).flat();
      expect(new Set(bound).size).toBe(bound.length);
    }),
  );
  expect(accepted).toBeGreaterThan(20);
});
