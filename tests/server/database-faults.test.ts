import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../src/server/database/open.ts';
import { readRatings } from '../../src/server/database/ratings.ts';
import { resultStoreIn } from '../../src/server/database/result-store.ts';
import { readPlacing } from '../../src/server/database/runs.ts';
import { startSqliteThread } from '../../src/server/database/sqlite-thread.ts';
import { Store, Unconfirmed } from '../../src/server/database/store.ts';
import { log } from '../../src/server/log.ts';
import { expectOneLine, until } from './live-client.ts';
import { startProxy } from './proxy.ts';
import { addRun, board, match, open, run } from './results.ts';
import { lacks, scratchFolder, startPostgres } from './services.ts';

async function startStore(options, timeoutMs) {
  const logged = vi.spyOn(log, 'error').mockImplementation(() => {});
  const store = new Store(options, timeoutMs);
  onTestFinished(() => store.close().finally(() => logged.mockRestore()));
  await store.start();
  return { store, results: resultStoreIn(store), logText: () => JSON.stringify(logged.mock.calls) };
}

async function expectNotStored(saving) {
  const error = await saving.catch((error) => error);
  expect([error.fault, error instanceof Unconfirmed]).toEqual(['storage', false]);
}

async function folderWithRun() {
  const data = scratchFolder();
  const db = await openDatabase({ data });
  await addRun(db, run('Ada', 1));
  await db.destroy();
  return data;
}

describe('SQLite', () => {
  test('a commit is flushed to the drive, also on macOS', async () => {
    const db = await open({ data: scratchFolder() });
    const pragma = async (name) => (await sql.raw(`pragma ${name}`).execute(db)).rows[0][name];
    expect([await pragma('synchronous'), await pragma('fullfsync')]).toEqual([2, 1]);
  });

  // A run never touches the index of matches' seats, so only a scan finds that page.
  test.each(['runs', 'seats_by_match'])('with a page of %s zeroed, no result is taken', async (name) => {
    const [whole, data] = [join(await folderWithRun(), 'stackglow.db'), scratchFolder()];
    const bytes = readFileSync(whole);
    const reader = new Sqlite(whole);
    const [{ rootpage }] = reader.prepare('select rootpage from sqlite_master where name = ?').all(name);
    reader.close();
    writeFileSync(join(data, 'stackglow.db'), bytes.fill(0, (rootpage - 1) * 4096, rootpage * 4096));
    const { store, results, logText } = await startStore({ data });
    await until(async () => !(await store.isHealthy()) && logText().includes('damaged'));
    await expectNotStored(results.checkRanked('Bob', 'id'));
    await expectNotStored(results.addRun(run('Bob', 2)));
    expect(await store.isHealthy()).toBe(false);
  });

  test.skipIf(process.platform === 'win32').each([
    ['its files are deleted', (data) => rmSync(data, { recursive: true })],
    ['its write-ahead log is deleted', (data) => rmSync(join(data, 'stackglow.db-wal'))],
    [
      'another file takes its name',
      (data) => {
        rmSync(join(data, 'stackglow.db'));
        writeFileSync(join(data, 'stackglow.db'), readFileSync('tests/fixtures/database-v2.db'));
      },
    ],
  ])('when %s, no result is taken', async (_, spoil) => {
    const data = scratchFolder();
    const { store, results, logText } = await startStore({ data });
    await until(() => store.isHealthy());
    spoil(data);
    await expectNotStored(results.addRun(run('Ada', 1)));
    expect([await store.isHealthy(), logText()]).toEqual([
      false,
      expect.stringContaining('deleted or replaced'),
    ]);
  });

  test('a full database is unhealthy until it has room again', async () => {
    const { store, results } = await startStore({ data: scratchFolder() });
    const limitPages = (count) => store.read((db) => sql.raw(`pragma max_page_count = ${count}`).execute(db));
    await limitPages(1);
    const replay = Buffer.from(crypto.getRandomValues(new Uint8Array(20_000))).toString('base64');
    await expectNotStored(results.addRun(run('Ada', 1, { replay })));
    await new Promise((resolve) => setTimeout(resolve, 1100));
    expect(await store.isHealthy()).toBe(false);
    await limitPages(100_000);
    await until(() => store.isHealthy());
  });

  test('a dead thread fails the query that it was running, and every later one', async () => {
    const { calls, stop } = startSqliteThread(join(scratchFolder(), 'stackglow.db'));
    const pending = expect(calls.query('select 1', [])).rejects.toThrow('thread has ended');
    await stop();
    await pending;
    await expect(calls.query('select 1', [])).rejects.toThrow('thread has ended');
  });

  test("without libsql's binary, a backup and a server exit 1 with the cause", async () => {
    const [data, folder] = [await folderWithRun(), scratchFolder()];
    const variables = { NODE_OPTIONS: '--require ./tests/server/without-libsql.cjs' };
    await expectOneLine(['backup', join(folder, 'copy.db'), '--data', data], 'no binary', variables);
    expect(readdirSync(folder)).toEqual([]);
    await expectOneLine(['--port', '0', '--data', data], 'no binary', variables);
  });

  test("another program's file is refused", async () => {
    const data = scratchFolder();
    const other = new Sqlite(join(data, 'stackglow.db'));
    other.exec('create table players (x)');
    other.close();
    await expect(new Store({ data }).start()).rejects.toThrow('table "players"');
  });
});

describe.skipIf(lacks('initdb') || lacks('openssl'))('Postgres', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let certificate = '';

  beforeAll(async () => {
    postgres = await startPostgres((folder, { uid, gid }) => {
      const key = join(folder, 'server.key');
      certificate = join(folder, 'server.crt');
      const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
      const request = ['req', '-x509', '-nodes', '-newkey', 'rsa:2048', '-keyout', key, '-out', certificate];
      execFileSync('openssl', [...request, ...subject], { stdio: 'ignore' });
      if (uid) chownSync(key, uid, gid);
      const rules = ['host all guarded 127.0.0.1/32 scram-sha-256', 'host all all 127.0.0.1/32 trust'];
      writeFileSync(join(folder, 'pg_hba.conf'), rules.join('\n'));
      return ['-l'];
    });
  });
  afterAll(() => postgres?.stop());

  async function execute(database, statements) {
    const client = new pg.Client(database);
    await client.connect();
    await client.query(statements).finally(() => client.end());
    return database;
  }
  const databaseAfter = async (statements) => execute(await postgres.newDatabase(), statements);
  const KYSELY_TABLES = `create table kysely_migration (name text, timestamp text);
    create table kysely_migration_lock (id text, is_locked int); insert into kysely_migration values ('blog', '')`;

  test.each([
    ['asks for a password', async () => (await postgres.newDatabase()).replace('stackglow@', 'guarded@')],
    ['sslrootcert=FILE', async () => `${await postgres.newDatabase()}?sslmode=verify-full`],
    ['table "players"', () => databaseAfter('create table players (x int)')],
    ['table "kysely_migration"', () => databaseAfter(KYSELY_TABLES)],
    ['encoding is LATIN1', () => postgres.newDatabase("encoding 'LATIN1' template template0")],
    ['no schema', () => databaseAfter('drop schema public')],
    [
      'read-only',
      async () => `${await postgres.newDatabase()}?options=-c%20default_transaction_read_only%3Don`,
    ],
  ])('a server refuses to start with "%s"', async (cause, make) => {
    await expect(new Store({ database: await make() }).start()).rejects.toThrow(cause);
  });

  test.each([
    [
      "another schema has Kysely's tables and a players table",
      () =>
        databaseAfter(
          `create schema blog; set search_path = blog; ${KYSELY_TABLES}; create table players (x int)`,
        ),
    ],
    [
      'its certificate is named',
      async () => `${await postgres.newDatabase()}?sslmode=verify-full&sslrootcert=${certificate}`,
    ],
  ])('results are stored when %s', async (_, make) => {
    const { store, results } = await startStore({ database: await make() });
    await results.addRun(run('玩家', 1));
    expect(await store.read(board)).toEqual(['1 玩家 1']);
  });

  test('a LATIN1 database can still be backed up', async () => {
    const database = await postgres.newDatabase("encoding 'LATIN1' template template0");
    await addRun(await open({ database }), run('Zoë', 1));
    const file = join(scratchFolder(), 'backup.db');
    const { backup } = await import('../../src/server/operate.ts');
    const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
    await backup(file, { database }).finally(() => printed.mockRestore());
    expect(existsSync(file)).toBe(true);
  });

  test('a lasting error of one table leaves it unhealthy until a result is stored', async () => {
    const database = await postgres.newDatabase();
    const { store, results } = await startStore({ database });
    await execute(database, 'alter table runs add constraint broken check (false)');
    await expectNotStored(results.addRun(run('Ada', 1)));
    await new Promise((resolve) => setTimeout(resolve, 1100));
    expect(await store.isHealthy()).toBe(false);
    await execute(database, 'alter table runs drop constraint broken');
    await results.addRun(run('Ada', 1));
    await until(() => store.isHealthy());
  });

  test.each([true, false])(
    'a link cut at COMMIT (delivered: %s) stores and rates a result once',
    async (delivered) => {
      const proxy = await startProxy(await postgres.newDatabase());
      const { store, results } = await startStore({ database: proxy.url });
      proxy.cut = { at: 'commit', delivered };
      expect((await results.addRun(run('Ada', 1))).ranks).toEqual({ today: 1, week: 1, all: 1 });
      expect(proxy.cut).toBeNull();
      proxy.cut = { at: 'commit', delivered };
      expect((await results.saveMatch(match(['Ada', 'Bob'], [0]))).ratings[0]).toEqual({
        before: 1500,
        after: 1581,
      });
      expect((await store.read((db) => readRatings(db, 1, null))).rows[0]).toMatchObject({
        rating: 1581,
        rounds: 1,
      });
    },
  );

  test('a link that stays down after COMMIT leaves a run unconfirmed, and the truth is told later', async () => {
    const proxy = await startProxy(await postgres.newDatabase());
    const { store, results } = await startStore({ database: proxy.url }, 3000);
    await until(() => store.isHealthy());
    const [stored, lost] = [run('Ada', 1), run('Bob', 2)];
    proxy.cut = { at: 'commit', delivered: true, staysDown: true };
    await expect(results.addRun(stored)).rejects.toBeInstanceOf(Unconfirmed);
    await expectNotStored(results.addRun(lost));
    proxy.refusing = false;
    expect(await store.read((db) => readPlacing(db, stored.id))).toMatchObject({ ranks: { all: 1 } });
    await expect(store.read((db) => readPlacing(db, lost.id))).rejects.toMatchObject({ fault: 'noEntry' });
  });
});
