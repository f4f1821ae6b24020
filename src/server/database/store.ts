import { withDeadline } from '../deadline.ts';
import { causeOf, log } from '../log.ts';
import { counters } from '../metrics.ts';
import { Rejection } from '../rejection.ts';
import { openDatabase, placeOf, type StorageOptions } from './open.ts';
import type { Database } from './tables.ts';
import { isLasting } from './unusable.ts';

/** How long a player waits for the database, and how many may wait at once. */
const PATIENCE = 12_000;
const MOST_WAITING = 2000;

/** The server's database, which may be down at any time. Whoever uses it then gets a Rejection. */
export class Store {
  private opening: Promise<Database> | null = null;
  private probing: Promise<unknown> | null = null;
  private readonly working = new Set<Promise<unknown>>();
  private complainedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly options: StorageOptions) {}

  /** Throws if a flag names a database that cannot work. One that is only down is tried again at each use. */
  async start(): Promise<void> {
    const { options } = this;
    await this.open().catch((error) => {
      if (!isLasting(error) || !(options.data || options.database)) return this.complain(error);
      const flag = options.database ? '--database' : '--data';
      throw new Error(`Cannot use ${flag} ${placeOf(options)}: ${causeOf(error)}`);
    });
  }

  async use<T>(work: (db: Database) => Promise<T>): Promise<T> {
    try {
      if (this.working.size >= MOST_WAITING) throw new Error('too many are waiting for it');
      const done = this.open().then(work);
      const forget = () => this.working.delete(done);
      this.working.add(done);
      done.then(forget, forget);
      return await withDeadline(done, PATIENCE);
    } catch (error) {
      if (error instanceof Rejection) throw error;
      this.complain(error);
      throw new Rejection('storage', 'The database is down or full');
    }
  }

  /** Callers at the same time share one query. */
  probe(): Promise<unknown> {
    this.probing ??= this.use((db) => db.selectFrom('players').select('id').limit(1).execute()).finally(
      () => {
        this.probing = null;
      },
    );
    return this.probing;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.working);
    await (await this.opening?.catch(() => null))?.destroy();
  }

  private open(): Promise<Database> {
    this.opening ??= openDatabase(this.options).catch((error) => {
      this.opening = null;
      throw error;
    });
    return this.opening;
  }

  /** At most once a minute, because the disk that is full may hold the log too. */
  private complain(error: unknown): void {
    counters.databaseFailures.inc();
    if (performance.now() - this.complainedAt < 60_000) return;
    this.complainedAt = performance.now();
    log.error({ database: placeOf(this.options), cause: causeOf(error) }, 'the database failed');
  }
}
