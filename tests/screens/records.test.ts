import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { joinDecks, MAX_CARDS } from '../../src/play/mistakes/deck.ts';
import { StoredProgress } from '../../src/screens/records/stored-progress.ts';
import { RECORDS_FILE } from '../../src/storage/records-file.ts';

const text = readFileSync('tests/fixtures/records-v2.json', 'utf8');
const readFixture = () => RECORDS_FILE.read(Buffer.from(text));

function createBrowser() {
  const items = new Map();
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
  return { items, progress: new StoredProgress(expect.unreachable, () => storage) };
}

test('a records file of version 2 is written as it was read', () => {
  expect(RECORDS_FILE.write(readFixture())).toBe(text.trim());
});

test('a new browser gets every kind of progress, and a second import changes nothing', () => {
  const { progress } = createBrowser();
  const imported = readFixture().progress;
  // The difficulty that was last chosen belongs to the browser.
  const expected = { ...imported, journey: { ...imported.journey, difficulty: 'gentle' } };
  for (let n = 0; n < 2; n++) {
    progress.import(imported);
    expect(progress.export()).toEqual(expected);
  }
});

test('an import keeps the better of what both browsers have', () => {
  const { progress } = createBrowser();
  const own = progress.export();
  Object.assign(own.learning, { lessons: ['hold', 'first'], stars: { tki: 3, finesse: 0 } });
  own.puzzles.days = { '2026-12-30': { solved: 'late' }, '2026-12-31': { solved: 'onTime' } };
  own.journey.grades.gentle = { nebula: 'B', outrun: 'S' };
  progress.import(own);
  progress.import(readFixture().progress);
  expect(progress.export()).toMatchObject({
    learning: { lessons: ['hold', 'first', 'turning'], stars: { tki: 3, finesse: 1 } },
    puzzles: { days: { '2026-12-30': { solved: 'onTime' }, '2026-12-31': { solved: 'onTime' } } },
    journey: { grades: { gentle: { nebula: 'S', outrun: 'S', abyss: 'B' } } },
  });
});

test('an imported deck never pushes out the player’s own cards', () => {
  const card = (id, dueAt = 0) => ({ id, dueAt });
  const own = Array.from({ length: MAX_CARDS - 1 }, (_, n) => card(`own${n}`));
  const joined = joinDecks(own, [card('older'), card('newer'), card('own0', 5)]);
  expect(joined).toEqual([card('newer'), card('own0', 5), ...own.slice(1)]);
});

test.each([
  ['damaged', { runs: 'none' }, 'runs'],
  ['of a newer release', { version: 2 }, 'newer Stackglow'],
])('a file whose last part is %s changes nothing', (_, change, cause) => {
  const { items, progress } = createBrowser();
  const imported = readFixture().progress;
  Object.assign(imported.jump, change);
  expect(() => progress.import(imported)).toThrow(cause);
  expect(items.size).toBe(0);
});
