import { scryptSync } from 'node:crypto';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { KIOSK_MODES } from '../../src/net/arcade/modes.ts';
import { hashPin, isPin } from '../../src/screens/kiosk/data/pin.ts';
import { SettingsV1Schema, upgradeSettings } from '../../src/screens/kiosk/data/released-settings.ts';
import {
  cabinetSettingsOf,
  defaultKioskSettings,
  KioskSettingsSchema,
  withChange,
} from '../../src/screens/kiosk/data/settings.ts';
import fixture from '../fixtures/kiosk-v1.json';

const [released] = fixture.settings;
const upgrade = (values = {}, base = defaultKioskSettings()) =>
  upgradeSettings(v.parse(SettingsV1Schema, { ...released, ...values }), base);

test('settings of format 1 open whole, in free play, and their PIN is kept only as a hash', () => {
  const { version: _, pin, ...kept } = released;
  const settings = v.parse(KioskSettingsSchema, upgrade());
  expect(settings).toMatchObject({ ...kept, price: 0, beginner: false });
  expect([isPin(pin, settings.pinHash), isPin('2581', settings.pinHash)]).toEqual([true, false]);
  expect(JSON.stringify(upgrade())).not.toContain(`"${pin}"`);
});

test('a cabinet that offered every mode offers the new ones too', () => {
  const modes = ['sprint', 'marathon', 'blitz', 'dig', 'versus', 'duel', 'jump'];
  expect(upgrade({ modes })).toMatchObject({ modes: KIOSK_MODES, beginner: true });
});

test('a button that was wired as the key 5 stays that button', () => {
  const { controls } = defaultKioskSettings();
  controls.left.keys = { ...controls.left.keys, hold: ['Digit5'] };
  expect(upgrade({ controls })).toMatchObject({ controls, coinInputs: { coin: { keys: null } } });
  expect(upgrade().coinInputs.coin.keys).toBe('Digit5');
});

test('a spell on an older release loses neither the price nor the PIN', () => {
  const base = { ...defaultKioskSettings(), price: 2, pinHash: hashPin('1111') };
  expect(upgrade({ pin: null }, base)).toMatchObject({
    price: 2,
    pinHash: base.pinHash,
    title: released.title,
  });
});

test.each([
  { pin: '12' },
  { pin: 'abcd' },
  { modes: [] },
  { modes: ['pong'] },
  { idle: 0 },
  { title: 'x'.repeat(25) },
])('settings of format 1 with %j are refused', (fault) =>
  expect(v.is(SettingsV1Schema, { ...released, ...fault })).toBe(false),
);

test.each([{ price: -1 }, { price: 1.5 }, { price: 21 }, { accent: 'red;' }, { pinHash: '2580' }])(
  'settings with %j are refused',
  (fault) => expect(v.is(KioskSettingsSchema, { ...defaultKioskSettings(), ...fault })).toBe(false),
);

test('a PIN’s hash is salted scrypt, as Node computes it', () => {
  const { salt, hash } = hashPin('2580');
  expect(hash).toBe(scryptSync('2580', salt, 32, { N: 8192, r: 8, p: 1 }).toString('hex'));
  expect(hashPin('2580').hash).not.toBe(hash);
  expect(isPin('', null)).toBe(false);
});

test('a server is told no PIN, and its change leaves the other settings alone', () => {
  const settings = upgrade();
  const change = { price: 3, theme: 'abyss', volume: 0.1 };
  const changed = withChange(settings, change);
  expect(cabinetSettingsOf(changed)).toEqual({ ...cabinetSettingsOf(settings), ...change });
  expect(JSON.stringify(cabinetSettingsOf(changed))).not.toContain(settings.pinHash.hash);
  expect(changed).toMatchObject({
    pinHash: settings.pinHash,
    look: { quality: 'low' },
    sound: { music: 0.7 },
  });
});
