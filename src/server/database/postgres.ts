import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';

const CONNECT_TIMEOUT_MS = 5000;

/** A connection that has gone silent would keep its place in the pool for ever. */
function cutWhenHeld(pool: pg.Pool, milliseconds: number): void {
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
export function postgresDialect(url: string, useTimeoutMs?: number): Dialect {
  const types = new pg.TypeOverrides();
  // They come as text by default, in case they pass 2⁵³. None of ours does.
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
  // A broken connection fails its next query, but an error event that nobody hears would end the process.
  const ignore = () => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  if (useTimeoutMs) cutWhenHeld(pool, useTimeoutMs);
  return new PostgresDialect({ pool });
}
