import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import { type SqliteThread, startSqliteThread } from './sqlite-thread.ts';
import type { Journal } from './sqlite-worker.ts';

/** One connection in a thread of its own, which callers take in turn. */
export class SqliteDriver implements Driver, DatabaseConnection {
  private readonly thread: SqliteThread;
  private free: Promise<void> = Promise.resolve();
  private release = () => {};

  constructor(
    file: string,
    private readonly journal: Journal,
  ) {
    this.thread = startSqliteThread(file);
  }

  init(): Promise<void> {
    return this.thread.calls.configure(this.journal);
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

  /** A writer takes its lock first, because SQLite does not wait for a lock that is asked for later. */
  beginTransaction(_: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    return this.thread.calls.exec(accessMode === 'read only' ? 'begin' : 'begin immediate');
  }

  commitTransaction(): Promise<void> {
    return this.thread.calls.commit();
  }

  /** After a full disk SQLite has rolled back by itself, and an error from here would hide that cause. */
  rollbackTransaction(): Promise<void> {
    return this.thread.calls.exec('rollback').catch(() => {});
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    // This moves the write-ahead log into the main file. While another process holds that up, the log is kept.
    await this.thread.calls.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)').catch(() => {});
    await this.thread.stop();
    this.release();
  }

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return this.thread.calls.query(sql, parameters) as Promise<QueryResult<Row>>;
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield this.executeQuery<Row>(query);
  }
}

/** Kysely would migrate SQLite outside a transaction, where a crash leaves half a migration. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(driver: SqliteDriver): Dialect {
  return {
    createDriver: () => driver,
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
