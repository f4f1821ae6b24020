import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { readReplay, summarize } from '../../src/game/index.ts';
import { PAGE_ROWS, PERIODS } from '../../src/net/index.ts';
import { copyDatabase } from '../../src/server/database/copy.ts';
import { addMatch, readMatches } from '../../src/server/database/matches.ts';
import { MIGRATIONS, migrate } from '../../src/server/database/migrations.ts';
import { allowName, removeEntry, removeName } from '../../src/server/database/moderation.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { playerIdOf } from '../../src/server/database/players.ts';
import { eloGain, readRatings } from '../../src/server/database/ratings.ts';
import { replayFile } from '../../src/server/database/replays.ts';
import { addRun, boardAt, readBoard } from '../../src/server/database/runs.ts';
import { Store } from '../../src/server/database/store.ts';
import { TABLE_NAMES } from '../../src/server/database/tables.ts';
import { scratchFolder } from './services.ts';
import { onBothDatabases } from './storages.ts';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const MONDAY = Date.UTC(2026, 11, 21);

async function open(options) {
  const db = await openDatabase(options);
  onTestFinished(() => db.destroy());
  return db;
}

const player = (name) => ({ id: playerIdOf(name), name });
const run = (name, time, more = {}) => ({
  ...{
    player: player(name),
    mode: 'sprint',
    date: MONDAY,
    time,
    score: 0,
    lines: 40,
    pieces: 100,
    replay: `{${time}}`,
  },
  ...more,
});
const match = (names, winners, date = MONDAY) => ({
  ...{ date, mode: 'versus', winners, replay: '{}' },
  seats: names.map((name) => ({ name, player: name === 'Bot' ? null : playerIdOf(name) })),
});

async function board(db, period = 'all', date = MONDAY, mode = 'sprint') {
  const { rows } = await readBoard(db, boardAt(mode, period, date), 1, null);
  return rows.map(({ rank, name, time }) => `${rank} ${name} ${time}`);
}

const contents = (db) =>
  Promise.all(TABLE_NAMES.map((table) => db.selectFrom(table).selectAll().orderBy('id').execute()));

test('a day starts at midnight UTC, and a week on Monday', () => {
  const sinces = (date) => PERIODS.map((period) => boardAt('dig', period, date).since);
  expect(sinces(MONDAY)).toEqual([MONDAY, MONDAY, 0]);
  expect(sinces(MONDAY - 1)).toEqual([MONDAY - DAY, MONDAY - 7 * DAY, 0]);
});

test('a round moves a rating by how unlikely its result was', () => {
  expect([[0], [1], [null]].map((winners) => eloGain(1500, 1500, winners))).toEqual([16, -16, 0]);
  expect(eloGain(1900, 1500, [0])).toBeCloseTo(32 / 11);
  expect(eloGain(1500, 1500, [0, 0])).toBeCloseTo(16 + eloGain(1516, 1484, [0]));
});

onBothDatabases(({ fresh }) => {
  test("a board has each player's best of its period, and a tie goes to the earlier", async () => {
    const db = await open(await fresh());
    const friday = MONDAY + 4 * DAY;
    await addRun(db, run('Ada', 30_000, { date: MONDAY - 1 }));
    await addRun(db, run('Ada', 45_000));
    await addRun(db, run('Bob', 50_000, { date: friday }));
    const placing = await addRun(db, run('Ada', 50_000, { date: friday + 1 }));
    expect(placing.ranks).toEqual({ today: 2 });
    expect((await addRun(db, run('Bob', 50_000, { date: friday + 2 }))).ranks).toEqual({});
    expect(await Promise.all(PERIODS.map((period) => board(db, period, friday)))).toEqual([
      ['1 Bob 50000', '2 Ada 50000'],
      ['1 Ada 45000', '2 Bob 50000'],
      ['1 Ada 30000', '2 Bob 50000'],
    ]);
    expect(await board(db, 'today', friday + DAY)).toEqual([]);
    expect(String(await replayFile(db, placing.id))).toBe('{50000}');
  });

  test('a higher score ranks higher, also past 32 bits, and a page further down still has your row', async () => {
    const db = await open(await fresh());
    const scores = Array.from({ length: PAGE_ROWS + 2 }, (_, n) => n * 1e9);
    await Promise.all(scores.map((score, n) => addRun(db, run(`P${n}`, 1, { mode: 'blitz', score }))));
    const pages = [1, 2].map((page) => readBoard(db, boardAt('blitz', 'all', 0), page, playerIdOf('P0')));
    const [first, second] = await Promise.all(pages);
    expect([...first.rows, ...second.rows].map(({ score }) => score)).toEqual(scores.toReversed());
    expect([first.more, second.more, first.own]).toEqual([true, false, second.rows[1]]);
    expect(first.own).toMatchObject({ rank: PAGE_ROWS + 2, name: 'P0' });
  });

  test('after any runs and removals, each board is what sorting the runs gives', async () => {
    const db = await open(await fresh());
    const step = fc.record({
      who: fc.constantFrom('A', 'B', 'C'),
      time: fc.nat(5),
      hours: fc.nat(60),
      goes: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 12 }), async (steps) => {
      for (const table of TABLE_NAMES) await db.deleteFrom(table).execute();
      let date = MONDAY;
      const added = [];
      for (const step of steps) {
        date += step.hours * HOUR + 1;
        added.push({ ...step, date, ...(await addRun(db, run(step.who, step.time, { date }))) });
      }
      for (const { id, goes } of added) if (goes) await removeEntry(db, id);
      for (const period of PERIODS) {
        const { since } = boardAt('sprint', period, date);
        const sorted = added.filter((run) => !run.goes && run.date >= since).sort((a, b) => a.time - b.time);
        const bests = sorted.filter((run, n) => sorted.findIndex(({ who }) => who === run.who) === n);
        expect(await board(db, period, date)).toEqual(
          bests.map(({ who, time }, n) => `${n + 1} ${who} ${time}`),
        );
      }
    });
    await fc.assert(property, { numRuns: 15 });
  });

  test.each(["'); drop table runs; --", '<b>x</b>', '玩家😀', '007', '$1 ? \\'])(
    'the name %s stays text',
    async (name) => {
      const db = await open(await fresh());
      await addRun(db, run('Old', 1));
      await addRun(db, run('Old', 2, { player: { ...player('Old'), name } }));
      expect((await readBoard(db, boardAt('sprint', 'all', 0), 1, null)).rows).toMatchObject([
        { name, time: 1 },
      ]);
    },
  );

  test('only rounds between two different people are rated, and each finds their matches', async () => {
    const db = await open(await fresh());
    const unrated = [
      ['Ada', 'Bot'],
      ['Ada', 'Ada'],
      ['Ada', 'Bob', 'Cy'],
    ];
    for (const names of unrated) expect((await addMatch(db, match(names, [0]))).ratings).toEqual([]);
    const { id, ratings } = await addMatch(db, match(['Ada', 'Bob'], [1], MONDAY + 1));
    expect(ratings).toEqual([
      { before: 1500, after: 1484 },
      { before: 1500, after: 1516 },
    ]);
    expect(await readRatings(db, 1, playerIdOf('Ada'))).toMatchObject({
      rows: [{ name: 'Bob', rating: 1516, rounds: 1 }, { name: 'Ada' }],
      own: { rank: 2, rating: 1484 },
    });
    const { rows } = await readMatches(db, 1, playerIdOf('Ada'));
    expect(rows).toHaveLength(4);
    expect(rows[0]).toMatchObject({
      id,
      seats: [
        { own: true, wins: 0 },
        { name: 'Bob', own: false, wins: 1 },
      ],
    });
    expect((await readMatches(db, 1, null)).rows).toEqual([]);
  });

  test('two processes that start and rate at once lose no round and make no points', async () => {
    const options = await fresh();
    const both = await Promise.all([open(options), open(options)]);
    const pairs = [
      ['A', 'B'],
      ['B', 'C'],
      ['C', 'A'],
      ['B', 'A'],
    ];
    await Promise.all(
      [...pairs, ...pairs, ...pairs].map((names, n) => addMatch(both[n % 2], match(names, [0]))),
    );
    const players = await both[0].selectFrom('players').selectAll().orderBy('name').execute();
    expect(players.map(({ rounds }) => rounds)).toEqual([9, 9, 6]);
    expect(players.reduce((sum, { rating }) => sum + rating, 0)).toBeCloseTo(4500);
  });

  test('a removed name leaves nothing behind, and is barred in any spelling until it is allowed', async () => {
    const db = await open(await fresh());
    await addRun(db, run('Ada', 2));
    const before = await contents(db);
    await addRun(db, run('Bad Name', 1));
    await addMatch(db, match(['Bot', 'Bad Name'], [0]));
    expect(await removeName(db, 'bad name')).toEqual({ runs: 1, matches: 1 });
    await expect(addRun(db, run('ＢＡＤ\u200bname', 1))).rejects.toMatchObject({ fault: 'barred' });
    expect([await allowName(db, 'BadName'), await allowName(db, 'BadName')]).toEqual([true, false]);
    expect(await contents(db)).toEqual(before);
  });

  test('a migration keeps the data, one that fails leaves no trace, and a newer database is refused', async () => {
    const options = await fresh();
    const db = await open(options);
    await addRun(db, run('Ada', 1));
    const up = (db) => db.schema.alterTable('players').addColumn('country', 'text').execute();
    const failing = { up: (db) => up(db).then(() => Promise.reject(new Error('power cut'))) };
    await expect(migrate(db, { ...MIGRATIONS, '900-next': failing })).rejects.toThrow('power cut');
    await migrate(db, { ...MIGRATIONS, '900-next': { up } });
    expect(await board(db)).toEqual(['1 Ada 1']);
    await expect(openDatabase(options)).rejects.toThrow('a newer Stackglow');
  });

  test('a result that waited too long for a lock is not stored after all, and the next one is', async () => {
    const options = await fresh();
    const [other, store] = [await open(options), new Store(options, 3000)];
    onTestFinished(() => store.close());
    await addRun(other, run('Ada', 9));
    await expect.poll(() => store.probe(), { timeout: 30_000 }).toHaveLength(1);
    await other.transaction().execute(async (locking) => {
      await locking.updateTable('players').set({ rounds: 0 }).execute();
      // The lock outlasts the first of these, and ends while the second still waits for it.
      for (const time of [1, 2]) {
        await expect(store.use((db) => addRun(db, run('Ada', time)))).rejects.toMatchObject({
          fault: 'storage',
        });
      }
    });
    await store.settle();
    await store.use((db) => addRun(db, run('Bob', 3)));
    expect(await board(other)).toEqual(['1 Bob 3', '2 Ada 9']);
  });

  test('the database of version 1 opens whole', async () => {
    const data = scratchFolder();
    copyFileSync('tests/fixtures/database-v1.db', join(data, 'stackglow.db'));
    const db = await open(await fresh());
    await copyDatabase(await open({ data }), db);
    const ada = playerIdOf('a'.repeat(32));
    const { own } = await readBoard(db, boardAt('sprint', 'week', MONDAY), 1, ada);
    expect(own).toMatchObject({ rank: 1, name: 'Ada', lines: 41 });
    expect(summarize(readReplay(await replayFile(db, own.id))).time).toBe(own.time);
    const [{ id, seats }] = (await readMatches(db, 1, ada)).rows;
    expect(summarize(readReplay(await replayFile(db, id))).wins).toEqual(seats.map(({ wins }) => wins));
    expect((await readRatings(db, 1, null)).rows.map(({ name }) => name).sort()).toEqual(['Ada', '玩家']);
    expect(await allowName(db, 'Barred')).toBe(true);
  });
});
