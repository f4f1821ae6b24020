import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import {
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import { startThread } from '../threads.ts';
import type { Answer, Query } from './sqlite-worker.ts';

/** `wal` lets other processes read and back up meanwhile. `delete` leaves one file and nothing beside it. */
export type Journal = 'wal' | 'delete';

/** One connection in a thread of its own, which callers take in turn. */
class ThreadDriver implements Driver, DatabaseConnection {
  private worker: Worker | undefined;
  private free: Promise<void> = Promise.resolve();
  private release = () => {};

  constructor(
    private readonly file: string,
    private readonly journal: Journal,
  ) {}

  async init(): Promise<void> {
    this.worker ??= startThread('sqlite-worker', { workerData: this.file });
    await this.run('pragma busy_timeout = 5000');
    await this.run(`pragma journal_mode = ${this.journal}`);
    // A commit has reached the disk by the time a player hears of it.
    await this.run('pragma synchronous = full');
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const turn = this.free;
    let release = () => {};
    this.free = new Promise((resolve) => {
      release = resolve;
    });
    await turn;
    this.release = release;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.release();
  }

  /** A writer takes its lock first, because SQLite does not wait for one that is asked for later. */
  beginTransaction(_: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    return this.run(accessMode === 'read only' ? 'begin' : 'begin immediate');
  }

  commitTransaction(): Promise<void> {
    return this.run('commit');
  }

  /** After a full disk SQLite has rolled back by itself, and its complaint would hide that cause. */
  rollbackTransaction(): Promise<void> {
    return this.run('rollback').catch(() => {});
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    // Leaves everything in the main file. If that fails, it is still safe in the log beside it.
    await this.run('pragma wal_checkpoint(passive)').catch(() => {});
    await this.worker?.terminate();
  }

  async executeQuery<Row>({ sql, parameters }: Query): Promise<QueryResult<Row>> {
    if (!this.worker) throw new Error('The database is not open');
    this.worker.postMessage({ sql, parameters });
    const answer: Answer = (await once(this.worker, 'message'))[0];
    if ('failure' in answer) throw Object.assign(new Error(answer.failure.message), answer.failure);
    return answer.result as QueryResult<Row>;
  }

  async *streamQuery<Row>(query: Query): AsyncIterableIterator<QueryResult<Row>> {
    yield this.executeQuery<Row>(query);
  }

  private async run(sql: string): Promise<void> {
    await this.executeQuery({ sql, parameters: [] });
  }
}

/** Kysely would migrate SQLite outside a transaction, where a crash leaves half a migration. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(file: string, journal: Journal): Dialect {
  return {
    createDriver: () => new ThreadDriver(file, journal),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
