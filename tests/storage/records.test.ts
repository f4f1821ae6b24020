import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bestOf } from '../../src/storage/index.ts';
import { exportGames, importGames, RECORDS_FILE } from '../../src/storage/records-file.ts';

const sprint = { mode: 'sprint', rules: 'modern', goal: 40 };
const game = (id, more) => ({ id, ...sprint, ranked: true, end: 'goal', time: 60_000, score: 100, ...more });

test('a best is the fastest ranked finish of its mode, goal and rule set, and the earlier of equals', () => {
  const others = [
    { ranked: false },
    { end: 'blockOut' },
    { end: null },
    { goal: 20 },
    { rules: 'classic' },
    { mode: 'dig' },
  ];
  const records = [
    game(1),
    game(2, { time: 50_000 }),
    game(3, { time: 50_000 }),
    ...others.map((more) => game(9, { time: 1, ...more })),
  ];
  expect(bestOf(records, sprint).id).toBe(2);
});

test('where the score ranks, a lost game counts', () => {
  const marathon = { mode: 'marathon', rules: 'modern', goal: null };
  const records = [100, 900, 500].map((score, id) => game(id, { ...marathon, end: 'lockOut', score }));
  expect(bestOf(records, marathon).score).toBe(900);
});

test('a records file of version 1 opens whole, and a damaged one names the game', () => {
  const text = readFileSync('tests/fixtures/records-v1.json', 'utf8');
  expect(RECORDS_FILE.read(Buffer.from(text))).toEqual({ games: JSON.parse(text).games, progress: {} });
  expect(() => RECORDS_FILE.read(Buffer.from(text.replace('"sprint"', '"chess"')))).toThrow(
    'games.0.record.mode',
  );
});

function createLibrary() {
  const games = [];
  return {
    records: async () => games.map(({ record }, n) => ({ ...record, id: n + 1 })),
    replay: async (id) => games[id - 1].replay,
    add: async (record, replay) => ({ ...record, id: games.push({ record, replay }) }),
  };
}

test('an import takes every part of a long match, and no game twice', async () => {
  const record = { date: 1, mode: 'versus', time: 60_000, score: 100 };
  const parts = ['first rounds', 'last rounds'].map((replay) => ({ record, replay }));
  const library = createLibrary();
  expect(await importGames(library, [...parts, parts[0]])).toBe(2);
  expect(await importGames(library, [...parts, { record, replay: '' }])).toBe(0);
  expect(await exportGames(library)).toEqual(parts);
});
