import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Kysely, PostgresDialect } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { readReplay, summarize } from '../../src/game/index.ts';
import { PAGE_ROWS, PERIODS } from '../../src/net/index.ts';
import { allowName, allowPlayer, areBarred } from '../../src/server/database/bars.ts';
import { copyDatabase } from '../../src/server/database/copy.ts';
import { readMatches } from '../../src/server/database/matches.ts';
import { MIGRATIONS, migrate } from '../../src/server/database/migrations.ts';
import { findPlayers, removeEntry, removeName, removePlayer } from '../../src/server/database/moderation.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { playerIdOf } from '../../src/server/database/players.ts';
import { readRating, readRatings } from '../../src/server/database/ratings.ts';
import { readReplayFile } from '../../src/server/database/replays.ts';
import { boardAt, readBoard, readPlacing, saveRun } from '../../src/server/database/runs.ts';
import { Store } from '../../src/server/database/store.ts';
import { TABLE_NAMES } from '../../src/server/database/tables.ts';
import { EventStore } from '../../src/server/events/event-store.ts';
import { StoredEvent } from '../../src/server/events/stored-event.ts';
import { publicViewOf } from '../../src/server/events/views.ts';
import { readCabinets } from '../../src/server/venue/cabinets.ts';
import { readOperatorKey } from '../../src/server/venue/operator-key.ts';
import { readPairingCodes } from '../../src/server/venue/pairing.ts';
import { readTables } from '../../src/server/venue/scores.ts';
import pictures from '../fixtures/kiosk-pictures-v1.json';
import { addMatch, addRun, board, contents, MONDAY, match, open, player, run } from './results.ts';
import { scratchFolder } from './services.ts';
import { onBothDatabases } from './storages.ts';

const [HOUR, DAY] = [3_600_000, 86_400_000];

/** A data folder that holds a copy of a fixture. */
function folderWith(fixture) {
  const data = scratchFolder();
  copyFileSync(`tests/fixtures/${fixture}`, join(data, 'stackglow.db'));
  return { data };
}

/** Fills a Postgres database as version 1 would have: its one migration, and the rows of its fixture. */
async function fillAsVersion1({ database }, data = folderWith('database-v1.db').data) {
  const db = new Kysely({
    dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: database }) }),
  });
  await migrate(db, undefined, { '001-results': MIGRATIONS['001-results'] });
  const file = new Sqlite(join(data, 'stackglow.db'));
  for (const table of ['players', 'runs', 'bests', 'matches', 'seats', 'replays', 'barred_names']) {
    const rows = file.prepare(`select * from ${table}`).all();
    const values = rows.map((row) => (row.file ? { ...row, file: Buffer.from(row.file) } : row));
    await db.insertInto(table).values(values).execute();
  }
  file.close();
  await db.destroy();
  return { database };
}

test('a day starts at midnight UTC, and a week on Monday', () => {
  const sinces = (date) => PERIODS.map((period) => boardAt('dig', period, date).since);
  expect(sinces(MONDAY)).toEqual([MONDAY, MONDAY, 0]);
  expect(sinces(MONDAY - 1)).toEqual([MONDAY - DAY, MONDAY - 7 * DAY, 0]);
});

onBothDatabases(({ fresh, postgres }) => {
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
    expect(String(await readReplayFile(db, placing.id))).toBe('{50000}');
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
    const { id, ratings } = await addMatch(db, match(['Ada', 'Bob'], [1], { date: MONDAY + 1 }));
    expect(ratings).toEqual([
      { before: 1500, after: 1419 },
      { before: 1500, after: 1581 },
    ]);
    expect(await readRatings(db, 1, playerIdOf('Ada'))).toMatchObject({
      rows: [{ name: 'Bob', rating: 1581, rounds: 1 }, { name: 'Ada' }],
      own: { rank: 2, rating: 1419 },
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

  test('two processes that start and rate at once lose no round', async () => {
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
  });

  test('a removed name leaves nothing behind, and is barred in any spelling until it is allowed', async () => {
    const db = await open(await fresh());
    await addRun(db, run('Ada', 2));
    const tables = TABLE_NAMES.filter((table) => table !== 'removed_matches');
    const before = await contents(db, tables);
    await addRun(db, run('Bad Name', 1));
    await addMatch(db, match(['Bot', 'Bad Name'], [0]));
    expect(await removeName(db, 'bad name')).toEqual({ runs: 1, matches: 1 });
    await expect(addRun(db, run('ＢＡＤ\u200bname', 1))).rejects.toMatchObject({ fault: 'barred' });
    expect([await allowName(db, 'BadName'), await allowName(db, 'BadName')]).toEqual([true, false]);
    expect(await contents(db, tables)).toEqual(before);
  });

  test('a run that is saved twice is stored once, and its placing can be asked for', async () => {
    const db = await open(await fresh());
    await addRun(db, run('Bob', 1));
    const saved = run('Ada', 2);
    const placing = await addRun(db, saved);
    const once = await contents(db);
    expect(placing).toEqual({ id: saved.id, ranks: { today: 2, week: 2, all: 2 } });
    expect([await addRun(db, saved), await readPlacing(db, saved.id)]).toEqual([placing, placing]);
    expect(await contents(db)).toEqual(once);
    await expect(readPlacing(db, run('Ada', 3).id)).rejects.toMatchObject({ fault: 'noEntry' });
  });

  test('a series saved round by round, with saves lost or repeated, ends as one saved at its end', async () => {
    const db = await open(await fresh());
    const step = fc.record({ winner: fc.constantFrom(0, 1, null), saves: fc.nat(2) });
    const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 5 }), async (steps) => {
      const winners = steps.map(({ winner }) => winner);
      const whole = match(['Ada', 'Bob'], winners);
      const after = (rounds) => match(['Ada', 'Bob'], winners.slice(0, rounds), { id: whole.id });
      async function outcomeOf(saves) {
        for (const table of TABLE_NAMES) await db.deleteFrom(table).execute();
        let ratings = [];
        for (const save of saves) ({ ratings } = await addMatch(db, save));
        const replay = String(await readReplayFile(db, whole.id));
        return [ratings, replay, await readRatings(db, 1, null), await readMatches(db, 1, playerIdOf('Ada'))];
      }
      const partial = steps.flatMap(({ saves }, n) => Array(saves).fill(after(n + 1)));
      // The first round's save comes once more at the end, as one that was held up would.
      expect(await outcomeOf([...partial, whole, after(1)])).toEqual(await outcomeOf([whole]));
    });
    await fc.assert(property, { numRuns: 10 });
  });

  test("a match keeps its rulings, its latecomer and the room's score, and rates only its rated rounds", async () => {
    const db = await open(await fresh());
    const first = match(['Ada', 'Bob'], [0]);
    await addMatch(db, first);
    const rulings = [{ afterRound: 1, seat: 1, from: 0, to: 4 }];
    const second = match(['Ada', 'Bob', 'Cy'], [0, 2], { id: first.id, rulings });
    Object.assign(second.seats[1], { wins: 4, place: 1 });
    second.rounds[0].rated = true;
    expect((await addMatch(db, second)).ratings.map(({ after }) => after)).toEqual([1581, 1419]);
    expect((await readMatches(db, 1, playerIdOf('Cy'))).rows).toMatchObject([
      { rulings, seats: [{ wins: 1 }, { wins: 4, place: 1 }, { name: 'Cy', own: true }] },
    ]);
    await removeEntry(db, first.id);
    await expect(addMatch(db, second)).rejects.toMatchObject({ fault: 'noEntry' });
    expect(await contents(db, ['matches', 'seats', 'rulings', 'replays'])).toEqual([[], [], [], []]);
  });

  test("a name that is barred during a series is left out of it, and the others' rounds are rated once", async () => {
    const db = await open(await fresh());
    const { id } = await addMatch(db, match(['Ada', 'Bob'], [0]));
    const rounds = [true, false, false].map((rated) => ({ winner: 0, rated }));
    await addMatch(db, match(['Ada', 'Bob', 'Troll'], [0, 0], { id, rounds: rounds.slice(0, 2) }));
    await removeName(db, 'Troll');
    await addMatch(db, match(['Ada', 'Bob', 'Troll'], [0, 0, 0], { id, rounds }));
    const [{ seats }] = (await readMatches(db, 1, playerIdOf('Ada'))).rows;
    expect(seats.map(({ name, wins }) => `${name} ${wins}`)).toEqual(['Ada 3', 'Bob 0', '? 0']);
    expect(readReplay(await readReplayFile(db, id)).names).toEqual(['Ada', 'Bob', '?']);
    expect((await readRatings(db, 1, null)).rows[0]).toMatchObject({ rating: 1581, rounds: 1 });
  });

  test('an imitator is found and removed as a player, and the real one keeps name and results', async () => {
    const db = await open(await fresh());
    const [twin, cyrillic] = [{ ...player('twin'), name: 'Ada' }, player('\u0410d\u0430')];
    await addRun(db, run('Ada', 3));
    await addRun(db, run('Adam', 4));
    await addMatch(db, match([cyrillic.name, 'Bot'], [0]));
    const { id } = await addRun(db, run('', 1, { player: twin }));
    const found = await findPlayers(db, 'ada');
    expect(found.map(({ player }) => player)).toEqual([player('Ada').id, twin.id, cyrillic.id].sort());
    expect(await removePlayer(db, id)).toEqual({ runs: 1, matches: 0, player: twin.id });
    expect(await removePlayer(db, cyrillic.id)).toMatchObject({ runs: 0, matches: 1 });
    expect(await removePlayer(db, 'nobody')).toBeNull();
    await addRun(db, run('Ada', 2));
    expect(await board(db)).toEqual(['1 Ada 2', '2 Adam 4']);
    const renamed = run('', 5, { player: { ...twin, name: 'Other' } });
    await expect(addRun(db, renamed)).rejects.toMatchObject({ fault: 'barred' });
    expect(await allowPlayer(db, twin.id)).toBe(true);
    await addRun(db, renamed);
  });

  test('a bar covers names that look the same, but not a player who had such a name before', async () => {
    const db = await open(await fresh());
    await addRun(db, run('Ada', 1));
    for (const name of ['Troll', '\u0410d\u0430']) await removeName(db, name);
    const names = ['Tr\u043ell', '\u0422ROLL', 'TroII', 'Tr0ll', 'Trill', 'Ada'];
    const people = names.map((name) => ({ name, player: playerIdOf(name) }));
    expect(await areBarred(db, people)).toEqual([true, true, true, true, false, false]);
    expect(await board(db)).toEqual(['1 Ada 1']);
  });

  test('a migration keeps the data, one that fails leaves no trace, and a newer database is refused', async () => {
    const options = await fresh();
    const db = await open(options);
    await addRun(db, run('Ada', 1));
    const schema = postgres && 'public';
    const up = (db) => db.schema.alterTable('players').addColumn('country', 'text').execute();
    const failing = { up: (db) => up(db).then(() => Promise.reject(new Error('power cut'))) };
    await expect(migrate(db, schema, { ...MIGRATIONS, '900-next': failing })).rejects.toThrow('power cut');
    await migrate(db, schema, { ...MIGRATIONS, '900-next': { up } });
    expect(await board(db)).toEqual(['1 Ada 1']);
    await expect(openDatabase(options)).rejects.toThrow('a newer Stackglow');
  });

  test('a result that waited too long for a lock is not stored after all, and the next one is', async () => {
    const options = await fresh();
    const [other, store] = [await open(options), new Store(options, 3000)];
    onTestFinished(() => store.close());
    await addRun(other, run('Ada', 9));
    await expect.poll(() => store.isHealthy(), { timeout: 30_000 }).toBe(true);
    await other.transaction().execute(async (locking) => {
      await locking.updateTable('players').set({ rounds: 0 }).execute();
      // The lock outlasts the first of these, and ends while the second still waits for it.
      for (const time of [1, 2]) {
        await expect(store.write((db) => saveRun(db, run('Ada', time)))).rejects.toMatchObject({
          fault: 'storage',
        });
      }
    });
    await store.settle();
    await store.write((db) => saveRun(db, run('Bob', 3)));
    expect(await board(other)).toEqual(['1 Bob 3', '2 Ada 9']);
  });

  test('the database of version 1 opens whole', async () => {
    const db = await open(postgres ? await fillAsVersion1(await fresh()) : folderWith('database-v1.db'));
    const ada = playerIdOf('a'.repeat(32));
    const { own } = await readBoard(db, boardAt('sprint', 'week', MONDAY), 1, ada);
    expect(own).toMatchObject({ rank: 1, name: 'Ada', lines: 41 });
    expect(summarize(readReplay(await readReplayFile(db, own.id))).time).toBe(own.time);
    const [{ id, seats }] = (await readMatches(db, 1, ada)).rows;
    expect(summarize(readReplay(await readReplayFile(db, id))).wins).toEqual(seats.map(({ wins }) => wins));
    expect((await readRatings(db, 1, null)).rows.map(({ name }) => name).sort()).toEqual(['Ada', '玩家']);
    expect(seats.map(({ place }) => place).sort()).toEqual([1, 2]);
    expect(await areBarred(db, [{ name: 'B\u0430rred', player: null }])).toEqual([true]);
    expect(await allowName(db, 'Barred')).toBe(true);
  });

  test('the ratings of version 1 keep their figures, and only those made among regulars are settled', async () => {
    const folder = folderWith('database-v1.db');
    const file = new Sqlite(join(folder.data, 'stackglow.db'));
    const regulars = ['R0', 'R1', 'R2', 'R3'];
    const throwAways = Array.from({ length: 20 }, (_, n) => `T${n}`);
    const rows = [
      ...regulars.map((id, n) => [id, 1450 + 30 * n, 24]),
      ['Farmer', 1938, 60],
      ...throwAways.map((id) => [id, 1478, 3]),
    ];
    for (const [id, rating, rounds] of rows)
      file.prepare('insert into players values (?, ?, ?, ?, ?)').run(id, id, id, rating, rounds);
    const matches = [
      ...regulars.flatMap((id, n) => regulars.slice(n + 1).map((other) => [id, other])),
      ...throwAways.map((id) => ['Farmer', id]),
      ...regulars.map((id) => ['Farmer', id, 'T0']),
    ];
    for (const [match, ids] of matches.entries()) {
      for (const [seat, id] of ids.entries())
        file
          .prepare('insert into seats values (?, ?, ?, 0, ?, 0, ?, ?)')
          .run(`${match}/${seat}`, `m${match}`, seat, id, id, id);
    }
    file.close();

    const db = await open(postgres ? await fillAsVersion1(await fresh(), folder.data) : folder);
    const ada = playerIdOf('a'.repeat(32));
    const { rows: ratings, own } = await readRatings(db, 1, ada);
    expect(ratings.slice(0, 5)).toMatchObject([
      ...[1540, 1510, 1480, 1450].map((rating) => ({
        rating,
        deviation: 125,
        provisional: false,
        rounds: 24,
      })),
      { name: 'Farmer', rating: 1938, deviation: 250, provisional: true },
    ]);
    expect(own).toEqual({
      ...{ rank: 6, name: 'Ada', tag: ada.slice(0, 4), rating: 1516, rounds: 1 },
      ...{ deviation: 250, provisional: true, settledOpponents: 0 },
    });
  });

  test('throw-away opponents give neither 1,938 nor a settled rating', async () => {
    const db = await open(await fresh());
    for (let n = 0; n < 40; n++) await addMatch(db, match(['Farmer', `Throw-away ${n}`], [0, 0, 0]));
    const { own } = await readRatings(db, 1, playerIdOf('Farmer'));
    expect(own).toMatchObject({ rating: 1600, rounds: 120, provisional: true, settledOpponents: 0 });
  });

  test("a new server's first player settles against the queue's bots, and then counts for others", async () => {
    const db = await open(await fresh());
    const rating = (name) => readRating(db, playerIdOf(name));
    async function playBot(winners) {
      const record = match(['Ada', 'Bot'], winners);
      record.seats[1].botRating = 1500;
      return (await addMatch(db, record)).ratings;
    }
    await addMatch(db, match(['Bob', 'Cy'], [0, 0]));
    for (const met of [1, 2, 3]) {
      const [{ after }] = await playBot([1, 1, 0, 1]);
      expect(await rating('Ada')).toMatchObject({
        rating: after,
        settledOpponents: met,
        provisional: met < 3,
      });
    }
    const settled = await rating('Ada');
    await playBot([0, 0, 0]);
    await addMatch(db, match(['Ada', 'Bob'], [1, 1]));
    expect(await rating('Ada')).toEqual(settled);
    expect(await rating('Bob')).toMatchObject({ settledOpponents: 1, provisional: true });
    expect((await rating('Bob')).rating).toBeGreaterThan(1600);
    const { rows, own } = await readRatings(db, 1, playerIdOf('Bob'));
    expect([rows.map(({ name }) => name), own.rank]).toEqual([['Ada', 'Bob', 'Cy'], 2]);
  });

  test('a match that is given up costs what losing the rest of it would', async () => {
    const db = await open(await fresh());
    const givenUp = match(['Ada', 'Bob'], [0], { rounds: [{ winner: 0, rated: true, countsAs: 3 }] });
    Object.assign(givenUp.seats[1], { forfeited: true });
    expect((await addMatch(db, givenUp)).ratings).toEqual(
      (await addMatch(db, match(['Cy', 'Di'], [0, 0, 0]))).ratings,
    );
    expect((await readMatches(db, 1, playerIdOf('Ada'))).rows[0].seats).toMatchObject([
      { forfeited: false },
      { forfeited: true },
    ]);
  });

  test.each(['database-v1.db', 'database-v2.db', 'database-v5.db', 'database-v5-logo.db'])(
    '%s is restored row for row',
    async (fixture) => {
      const [backup, db] = [await open(folderWith(fixture)), await open(await fresh())];
      await copyDatabase(backup, db);
      const plain = (tables) =>
        tables.flat().map((row) => ({ ...row, file: row.file && Buffer.from(row.file) }));
      expect(plain(await contents(db))).toEqual(plain(await contents(backup)));
    },
  );
});

test('the database of version 2 opens whole', async () => {
  const db = await open(folderWith('database-v2.db'));
  const tables = TABLE_NAMES.slice(0, TABLE_NAMES.indexOf('removed_matches') + 1);
  for (const rows of await contents(db, tables)) expect(rows).not.toEqual([]);
  const [{ id, seats, rulings }] = (await readMatches(db, 1, playerIdOf('Bob'))).rows;
  expect(seats).toMatchObject([
    { name: 'Bob', wins: 2, place: 1 },
    { name: 'Cy', wins: 0, place: 2 },
  ]);
  expect(rulings).toEqual([{ afterRound: 1, seat: 0, from: 1, to: 2 }]);
  expect(readReplay(await readReplayFile(db, id)).names).toEqual(['Bob', 'Cy']);
  expect(await areBarred(db, [{ name: 'New name', player: playerIdOf('Imitator') }])).toEqual([true]);
});

test.each([3, 4])('the results in the database of version %i open whole', async (version) => {
  const db = await open(folderWith(`database-v${version}.db`));
  const tables = TABLE_NAMES.slice(0, TABLE_NAMES.indexOf('removed_matches') + 1);
  for (const rows of await contents(db, tables)) expect(rows).not.toEqual([]);
  expect(await board(db)).toEqual(['1 Ada 45728']);
  expect((await readRatings(db, 1, null)).rows).toMatchObject([
    { name: 'Ada', rating: 1739, deviation: 204, provisional: false, settledOpponents: 3 },
    { name: 'Bob', rating: 1441, deviation: 240, provisional: true, settledOpponents: 1 },
  ]);
  const [inTeams, givenUp] = (await readMatches(db, 1, playerIdOf('Bob'))).rows;
  expect(inTeams.seats.map(({ team }) => team)).toEqual([0, 1, 0, 1]);
  expect(readReplay(await readReplayFile(db, inTeams.id)).names).toEqual(['Ada', 'Bob', 'Cy', '玩家']);
  expect(givenUp.seats.map(({ forfeited }) => forfeited)).toEqual([false, true]);
});

test('the venue in the database of version 4 opens whole', async () => {
  const db = await open(folderWith('database-v4.db'));
  expect(await readOperatorKey(db)).toBe('BBBBB-CCCCC-DDDDD-FFFFF');
  expect(await readPairingCodes(db, MONDAY)).toMatchObject([{ name: 'Right', code: '070496' }]);
  expect(await readCabinets(db, MONDAY)).toMatchObject([
    {
      name: 'Left',
      paired: true,
      status: { credits: 3, settings: { idle: 45 } },
      change: { idle: 60 },
      faults: [{ detail: 'Error: A fault' }],
      books: [{ day: '2026-12-21', coins: 4, service: 1 }],
    },
  ]);
  const { scores } = await readTables(db, 0, '');
  expect(scores).toMatchObject([{ name: 'ADA', cabinet: 'Left', mark: 102 }]);
  expect(summarize(readReplay(await readReplayFile(db, scores[0].game))).score).toBe(102);
});

test("an event's logo in the database of version 5 opens whole", async () => {
  const store = new Store(folderWith('database-v5-logo.db'));
  onTestFinished(() => store.close());
  const event = new StoredEvent('66Q2FMG9', new EventStore(store), Date.now);
  await event.sync();
  expect(publicViewOf(event.key, event.live, event.live, MONDAY).logo).toContain(
    'api/event/logo?key=66Q2FMG9',
  );
  const { type, file } = await event.store.logo(event.key);
  // The event was given the same picture as the cabinet.
  const [{ blob }] = pictures['stackglow-kiosk-pictures'].pictures;
  expect({ type, base64: Buffer.from(file).toString('base64') }).toEqual(blob);
});

test('the database of version 5 opens whole, with its cabinet and its event', async () => {
  const folder = folderWith('database-v5.db');
  const db = await open(folder);
  expect(await readCabinets(db, MONDAY)).toMatchObject([{ name: 'Left' }]);
  expect((await readTables(db, 0, '')).scores).toMatchObject([{ name: 'ADA', cabinet: 'Left' }]);
  expect(await db.selectFrom('cabinet_books').select('totals').execute()).toEqual([
    { totals: expect.stringContaining('"coins":3') },
  ]);

  const store = new Store(folder);
  onTestFinished(() => store.close());
  const event = new StoredEvent('KGMM6R7H', new EventStore(store), Date.now);
  await event.sync();
  expect(event.isDesk('17567ecc31558d5a284a4ee23d076430')).toBe(true);
  const { matches } = event.live.bracket;
  expect(matches).toMatchObject([
    { sides: [1, 4], winner: 1, ending: 'played' },
    { sides: [2, 3], winner: 2, ending: 'disqualified' },
    { sides: [1, 2], status: 'called' },
  ]);
  expect(readReplay(await event.store.replay(matches[0].replay)).names).toEqual(['Ada', '玩家']);
});
