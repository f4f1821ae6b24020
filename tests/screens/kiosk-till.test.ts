import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { BookRowSchema, byDay, byMode, dayOf, lastDays, sumOf } from '../../src/net/arcade/books.ts';
import { writeBooks } from '../../src/net/arcade/books-csv.ts';
import { Till } from '../../src/screens/kiosk/credits/till.ts';
import { StoredBookRowSchema, StoredTillSchema } from '../../src/screens/kiosk/credits/till-store.ts';
import fixture from '../fixtures/kiosk-till-v1.json';
import { tillDisk } from '../support/fake-kiosk.ts';

const books = v.parse(v.array(StoredBookRowSchema), fixture.books);
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

test('through any events and power cuts, the credits are what came in less what was spent', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const events = {
    coin: (till) => till.insert('coin'),
    service: (till) => till.insert('service'),
    typed: (till) => till.takeBack('coin'),
    play: (till) => till.pay('marathon', 2),
    continue: (till) => till.pay('journey', 1, 'continues'),
    time: (till) => till.addPlayTime(4000.4),
    finish: (till) => till.finish(),
    refund: (till) => till.refund(),
    midnight: () => vi.advanceTimersByTime(86_400_000),
  };
  const sequences = fc.array(fc.constantFrom('powerCut', 'coin', ...Object.keys(events)), { size: 'large' });
  await fc.assert(
    fc.asyncProperty(sequences, async (names) => {
      const disk = tillDisk();
      let till = await Till.open(disk);
      for (const name of names) {
        const before = till.credits.value;
        if (name === 'powerCut') till = await Till.open(disk);
        else events[name](till);
        const { coins, service, spent } = sumOf(till.books.value);
        expect(till.credits.value).toBe(name === 'powerCut' ? before : coins + service - spent);
        expect(till.credits.value).toBeGreaterThanOrEqual(0);
      }
      v.assert(v.array(BookRowSchema), (await disk.read()).books);
    }),
    { numRuns: 30 },
  );
});

test('stored credits of format 1 open, and their lost game is refunded in the day on which it was paid', async () => {
  const till = await Till.open(tillDisk(v.parse(StoredTillSchema, fixture.till[0]), books));
  expect([till.refund(), till.refund(), till.credits.value]).toEqual([2, 0, 5]);
  expect(byDay(till.books.value, ['2026-01-02', '2026-01-01'])).toMatchObject([
    { day: '2026-01-02', coins: 6, spent: 4, refunds: 1 },
    { day: '2026-01-01', coins: 4, spent: 2, refunds: 1 },
  ]);
  expect(byMode(till.books.value).map(({ mode, playMs }) => [mode, playMs])).toEqual([
    ['beginner', 95_400],
    ['marathon', 301_600],
  ]);
});

test.each([
  ['Pacific/Auckland', '2026-05-31T12:00:00Z', '2026-06-01'],
  ['Pacific/Auckland', '2026-05-31T11:59:59Z', '2026-05-31'],
  ['America/Los_Angeles', '2026-06-01T06:59:59Z', '2026-05-31'],
])('in %s, %s is in the day %s', (zone, time, day) => {
  vi.stubEnv('TZ', zone);
  expect(dayOf(Date.parse(time))).toBe(day);
});

test('the last days leave none out where the clocks go forward', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  onTestFinished(() => vi.unstubAllEnvs());
  expect(lastDays(3, Date.parse('2026-03-30T00:30+02:00'))).toEqual([
    '2026-03-30',
    '2026-03-29',
    '2026-03-28',
  ]);
});

test('the CSV has a line for each day and mode, and one for each day’s coins', () => {
  expect(
    writeBooks(books.toReversed()),
  ).toBe(`\ufeffday,mode,coins,service_credits,credits_spent,plays,continues,refunds,play_seconds
2026-01-01,,4,1,0,0,0,0,0
2026-01-01,beginner,0,0,2,2,0,1,95
2026-01-02,,6,0,0,0,0,0,0
2026-01-02,marathon,0,0,6,2,1,0,302
`);
  expect(writeBooks([])).toMatch(/^\ufeffday,.*play_seconds\n$/);
});

test('a cabinet’s name stays text in a spreadsheet', () => {
  const csv = writeBooks([{ ...books[0], cabinet: '=1+1,"街机"' }]);
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([{ cabinet: `'=1+1,"街机"`, coins: '4' }]);
});
