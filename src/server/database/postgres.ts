import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';

const PATIENCE = 5000;

export function postgresDialect(url: string): Dialect {
  const types = new pg.TypeOverrides();
  // They come as text by default, in case they pass 2⁵³. None of ours does.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: 5,
    connectionTimeoutMillis: PATIENCE,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE,
    application_name: 'stackglow',
  });
  // A broken connection fails its next query, but an error event that nobody hears would end the process.
  const ignore = () => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}
