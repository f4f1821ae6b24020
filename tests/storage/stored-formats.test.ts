// A fixture never changes. A new version of a format gets one of its own.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readReplay } from '../../src/game/index.ts';
import { isPin } from '../../src/screens/kiosk/data/pin.ts';
import { KioskSettingsSchema } from '../../src/screens/kiosk/data/settings.ts';
import { VenueStore } from '../../src/screens/kiosk/venue/venue-store.ts';
import { Database } from '../../src/storage/database.ts';
import { storedLearning } from '../../src/storage/learning-progress.ts';
import { storedPractice } from '../../src/storage/practice-state.ts';
import { storedPuzzleResults } from '../../src/storage/puzzle-results.ts';
import kiosk from '../fixtures/kiosk-v2.json';

test.each([
  ['learning-v1.json', storedLearning],
  ['practice-state-v1.json', storedPractice],
  ['puzzles-v1.json', storedPuzzleResults],
])('%s opens whole', (name, itemOf) => {
  const text = readFileSync(`tests/fixtures/${name}`, 'utf8');
  const storage = { getItem: () => text, setItem: vi.fn() };
  vi.stubGlobal('localStorage', storage).stubGlobal('sessionStorage', storage);
  onTestFinished(() => void vi.unstubAllGlobals());
  const onError = vi.fn();
  const item = itemOf(onError);
  item.save(item.load());
  const { version: _, ...contents } = JSON.parse(text);
  expect(onError).not.toHaveBeenCalled();
  expect(JSON.parse(storage.setItem.mock.lastCall[1])).toMatchObject(contents);
});

test("a cabinet's settings of version 2 open whole, with their PIN", () => {
  const settings = v.parse(KioskSettingsSchema, kiosk.settings[0]);
  expect(settings).toMatchObject(kiosk.settings[0]);
  expect(isPin('2580', settings.pinHash)).toBe(true);
});

test("a cabinet's pairing and its queue of version 1 open whole", async () => {
  const readAll = vi
    .spyOn(Database.prototype, 'readAll')
    .mockImplementation(async (store, schema) => kiosk[store].map((row) => v.parse(schema, row)));
  onTestFinished(() => readAll.mockRestore());
  const store = new VenueStore(() => {});
  expect(await store.membership()).toMatchObject(kiosk.membership[0]);
  expect(await store.queuedIds()).toEqual([kiosk.queue[0].id]);
  expect(readReplay(Buffer.from(kiosk.queue[0].replay)).rounds[0].setup.mode).toBe('marathon');
});
