import { CompiledQuery, type DatabaseConnection, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { UnusableDatabase } from './errors.ts';
import { MARKER_TABLE, migrate } from './migrations.ts';
import type { Database, Tables } from './tables.ts';

const CONNECT_TIMEOUT_MS = 5000;

/** A connection that has gone silent would keep its place in the pool for ever. */
function closeOverdueConnections(pool: pg.Pool, milliseconds: number): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) =>
    timers.set(
      client,
      setTimeout(() => client.end(), milliseconds),
    ),
  );
  pool.on('release', (_, client) => clearTimeout(timers.get(client)));
}

/** `useTimeoutMs` limits each query or transaction, in milliseconds. */
function connect(url: string, useTimeoutMs?: number): Database {
  const types = new pg.TypeOverrides();
  // A bigint comes as text by default, in case it passes 2⁵³. None of ours does.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: 5,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
    application_name: 'stackglow',
  });
  // A broken connection fails its next query, but an error event without a listener would end the process.
  const ignore = () => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  if (!useTimeoutMs) return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  closeOverdueConnections(pool, useTimeoutMs);
  // Postgres may never learn that a link was cut, and would hold that transaction's locks for hours.
  const limit = CompiledQuery.raw(`set idle_in_transaction_session_timeout = ${useTimeoutMs}`);
  const onCreateConnection = async (connection: DatabaseConnection) =>
    void (await connection.executeQuery(limit));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool, onCreateConnection }) });
}

/** The schema that has our tables, or else the one in which they will be made. */
async function findSchema(db: Database): Promise<string> {
  const { rows } = await sql<{ schema: string | null }>`select coalesce(
    (select nspname from pg_namespace where oid = (select relnamespace from pg_class where oid = to_regclass(${MARKER_TABLE}))),
    current_schema()) as schema`.execute(db);
  if (!rows[0].schema) throw new UnusableDatabase('its search_path names no schema that this user may use');
  return rows[0].schema;
}

/** Only a server gives `useTimeoutMs`. An operator's commands have no limit, and may open what a server refuses. */
export async function openPostgres(url: string, useTimeoutMs?: number): Promise<Database> {
  // A migration may take any time, so it has connections of its own.
  const migrating = connect(url);
  try {
    if (useTimeoutMs) await checkFitForServer(migrating);
    await migrate(migrating, await findSchema(migrating));
  } finally {
    await migrating.destroy();
  }
  return connect(url, useTimeoutMs);
}

/** Refuses a database that can be read and backed up, but cannot store every result. */
async function checkFitForServer(db: Database): Promise<void> {
  const { rows } = await sql<{ encoding: string; standby: string }>`select
    current_setting('server_encoding') as encoding, current_setting('transaction_read_only') as standby`.execute(
    db,
  );
  const [{ encoding, standby }] = rows;
  if (standby === 'on') throw new UnusableDatabase('it is read-only. Name the primary server');
  // SQL_ASCII converts nothing, so it gives back the bytes that it was sent.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new UnusableDatabase(
      `its encoding is ${encoding}, which cannot hold every name. Use a UTF8 database, and move any results there with backup and restore`,
    );
  }
}
