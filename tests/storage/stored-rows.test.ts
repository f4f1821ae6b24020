// What a browser stores outside the formats that have a file of their own. A fixture never changes.
import { resolveObjectURL } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { readReplay, summarize } from '../../src/game/index.ts';
import { deskSecret, keptDesks } from '../../src/screens/events/kept-desks.ts';
import { keptPlaces } from '../../src/screens/events/player/kept-places.ts';
import { Pictures } from '../../src/screens/kiosk/branding/pictures.ts';
import { keptKey } from '../../src/screens/operator/kept-key.ts';
import { identity } from '../../src/shell/identity.ts';
import { Library } from '../../src/storage/library.ts';
import { takeParked } from '../../src/storage/parked.ts';
import pictures from '../fixtures/kiosk-pictures-v1.json';
import items from '../fixtures/local-storage-v1.json';
import sounds from '../fixtures/sounds-v1.json';

/** Rows by database and store, so that a reader which looks under another name finds nothing. */
const databases = vi.hoisted(() => ({}));
vi.mock('idb', () => ({
  openDB: async (name) => ({
    transaction(store) {
      const rows = databases[name][store];
      return { store: { getAllKeys: async () => [...rows.keys()], getAll: async () => rows } };
    },
  }),
}));

afterEach(() => void vi.unstubAllGlobals());

/** A fixture writes a blob as its type and its bytes in base64. */
function stockDatabase(fixture) {
  const withBlobs = (_, value) =>
    value?.base64 ? new Blob([Buffer.from(value.base64, 'base64')], { type: value.type }) : value;
  Object.assign(databases, JSON.parse(readFileSync(`tests/fixtures/${fixture}`, 'utf8'), withBlobs));
}

async function written(blob) {
  return { type: blob.type, base64: Buffer.from(await blob.arrayBuffer()).toString('base64') };
}

function stockLocalStorage() {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Reflect.set(storage, key, text),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  };
  const storage = Object.assign(Object.create(methods), items);
  vi.stubGlobal('localStorage', storage);
}

test("a cabinet's logo and slides of version 1 open whole, and in their order", async () => {
  stockDatabase('kiosk-pictures-v1.json');
  const onError = vi.fn();
  const opened = new Pictures(onError);
  await opened.load();
  expect(onError).not.toHaveBeenCalled();
  const shown = [opened.logo.value, ...opened.slides.value].map(async ({ url, ...picture }) => ({
    version: 1,
    ...picture,
    blob: await written(resolveObjectURL(url)),
  }));
  expect(await Promise.all(shown)).toEqual(pictures['stackglow-kiosk-pictures'].pictures);
});

test("a player's sounds of version 1 open whole", async () => {
  stockDatabase('sounds-v1.json');
  const [silence, file] = await new Library(() => {}).sounds();
  expect([silence, { ...file, source: await written(file.source) }]).toEqual(sounds.stackglow.sounds);
});

test('a game that the first release parked opens whole', () => {
  stockLocalStorage();
  const parked = takeParked();
  expect(parked).toEqual([JSON.parse(items['stackglow.parked.1798156800000'])]);
  const [{ record, replay }] = parked;
  expect(summarize(readReplay(Buffer.from(replay))).time).toBe(record.time);
});

test("the first release's player and streamer mode are kept", async () => {
  stockLocalStorage();
  vi.stubGlobal('addEventListener', () => {});
  expect(identity()).toEqual({ name: '玩家 Ada', secret: 'a'.repeat(32) });
  // The module reads the storage as it loads.
  const { streamerMode } = await import('../../src/screens/online/streamer-mode.ts');
  expect(streamerMode.value).toBe(true);
});

test("an event's desk and its players' places are kept", () => {
  stockLocalStorage();
  expect(keptDesks().map((key) => [key, deskSecret(key)])).toEqual([['KGMM6R7H', 'd'.repeat(32)]]);
  expect(keptPlaces('KGMM6R7H')).toEqual([
    { token: 'b'.repeat(32), name: 'Bo' },
    { token: 'c'.repeat(32), name: 'Ann' },
  ]);
});

test('an operator stays signed in', () => {
  stockLocalStorage();
  expect(keptKey()).toBe('AAAAA-BBBBB-CCCCC-DDDDD');
});
