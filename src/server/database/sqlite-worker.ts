// SQLite waits for the disk and for other processes, so it runs in this thread and not beside the rooms.
import { realpathSync, statSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { QueryResult } from 'kysely';
import Sqlite from 'libsql';

/** `wal` lets other processes read and back up meanwhile. `delete` leaves one file and nothing beside it. */
export type Journal = 'wal' | 'delete';
export type SqliteCalls = typeof CALLS;

function openFile(): Sqlite.Database {
  try {
    return new Sqlite(workerData);
  } catch (error) {
    throw new Error(`SQLite cannot open the file (${error instanceof Error ? error.message : error})`);
  }
}

const database = openFile();
/** The inode of each of the database's files, as it was when they were opened. */
const inodes = new Map<string, bigint | undefined>();

function inodeOf(file: string): bigint | undefined {
  return statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
}

/** SQLite goes on writing to a file that was deleted, and all of it is lost when the process ends. */
function checkFiles(): void {
  for (const [file, inode] of inodes) {
    if (inodeOf(file) !== inode) throw new Error(`${file} was deleted or replaced while it was in use`);
  }
}

/** libsql gives bytes as an ArrayBuffer, which neither it nor Postgres takes back. */
function withByteArrays(row: unknown): unknown {
  const columns = Object.entries(row as object);
  return Object.fromEntries(
    columns.map(([name, value]) => [name, value instanceof ArrayBuffer ? new Uint8Array(value) : value]),
  );
}

const CALLS = {
  configure(journal: Journal): void {
    database.exec('pragma busy_timeout = 5000');
    // A commit must be on the disk before a player is told of it. macOS flushes the drive only with fullfsync.
    database.exec('pragma synchronous = full; pragma fullfsync = on');
    database.exec(`pragma journal_mode = ${journal}`);
    // The first read creates the write-ahead log.
    database.exec('select count(*) from sqlite_master');
    const file = realpathSync(workerData);
    for (const name of journal === 'wal' ? [file, `${file}-wal`] : [file]) inodes.set(name, inodeOf(name));
  },

  query(sql: string, parameters: readonly unknown[]): QueryResult<unknown> {
    checkFiles();
    const statement = database.prepare(sql);
    const values = parameters.map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value));
    if (statement.columns().length > 0) return { rows: statement.all(values).map(withByteArrays) };
    return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
  },

  /** For statements that wait for a lock. Prepared, one that gave up would stay active and fail every later commit. */
  exec(sql: string): void {
    database.exec(sql);
  },

  commit(): void {
    database.exec('commit');
    checkFiles();
  },
};

createBirpc(CALLS, {
  on: (handleMessage) => parentPort?.on('message', handleMessage),
  // An Error would lose its `code` on the way to another thread, so it travels as a plain object.
  post: ({ e: error, ...message }) =>
    parentPort?.postMessage({ ...message, e: error && { message: error.message, code: error.code } }),
});
