// SQLite waits for the disk and for other processes, so it runs in this thread and not beside the rooms.
import { parentPort, workerData } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import Sqlite from 'libsql';

export interface Query {
  sql: string;
  parameters: readonly unknown[];
}
export type Answer = { result: QueryResult<unknown> } | { failure: { message: string; code?: unknown } };

let database: Sqlite.Database | undefined;

/** libsql gives bytes as an ArrayBuffer, which neither it nor Postgres takes back. */
function withBuffers(row: unknown): unknown {
  const columns = Object.entries(row as object);
  return Object.fromEntries(
    columns.map(([name, value]) => [name, value instanceof ArrayBuffer ? new Uint8Array(value) : value]),
  );
}

function run({ sql, parameters }: Query): QueryResult<unknown> {
  database ??= new Sqlite(workerData);
  if (/^(begin|commit|rollback)/.test(sql)) {
    // A prepared statement that found the file locked stays active, and fails every commit after it.
    database.exec(sql);
    return { rows: [] };
  }
  const statement = database.prepare(sql);
  const values = parameters.map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value));
  if (statement.columns().length > 0) return { rows: statement.all(values).map(withBuffers) };
  return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
}

function answer(query: Query): Answer {
  try {
    return { result: run(query) };
  } catch (error) {
    // An error loses its code on the way to another thread.
    const { message, code }: NodeJS.ErrnoException =
      error instanceof Error ? error : new Error(String(error));
    return { failure: { message, code: database ? code : 'SQLITE_CANTOPEN' } };
  }
}

parentPort?.on('message', (query: Query) => parentPort?.postMessage(answer(query)));
