import type { KyselyPlugin } from 'kysely';
import { withDeadline } from '../deadline.ts';
import { causeOf, log } from '../log.ts';
import { counters } from '../metrics.ts';
import { Refusal } from '../refusal.ts';
import { openDatabase, placeOf, type StorageOptions } from './open.ts';
import type { Database } from './tables.ts';
import { isLasting, Unusable } from './unusable.ts';

/** How long a player waits for the database, and how many may wait at once. */
const USE_TIMEOUT_MS = 10_000;
const MAX_WAITING = 2000;

/** Fails whatever answers late, so that what a player was told is not stored is rolled back. */
function expiringAt(deadline: number): KyselyPlugin {
  return {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      if (performance.now() > deadline) throw new Error('it answered too late');
      return result;
    },
  };
}

/** The server's database, which may be down at any time. Whoever uses it then gets a Refusal. */
export class Store {
  private opening: Promise<Database> | null = null;
  private probing: Promise<unknown> | null = null;
  private readonly working = new Set<Promise<unknown>>();
  private complainedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly options: StorageOptions,
    private readonly timeoutMs = USE_TIMEOUT_MS,
  ) {}

  /** Throws if the database cannot work. One that is only down is tried again at each use. */
  async start(): Promise<void> {
    const { options } = this;
    await withDeadline(this.open(), this.timeoutMs).catch((error) => {
      // A home folder that cannot be written to is no reason to deny somebody a game.
      const named = options.data || options.database;
      if (!(named ? isLasting(error) : error instanceof Unusable)) return this.complain(error);
      const flag = options.database ? '--database' : '--data';
      throw new Error(`Cannot use ${flag} ${placeOf(options)}: ${causeOf(error)}`);
    });
  }

  async use<T>(work: (db: Database) => Promise<T>): Promise<T> {
    try {
      if (this.working.size >= MAX_WAITING) throw new Error('too many are waiting for it');
      // The last fifth is left for the commit.
      const expiry = expiringAt(performance.now() + 0.8 * this.timeoutMs);
      const done = this.open().then((db) => work(db.withPlugin(expiry)));
      const forget = () => this.working.delete(done);
      this.working.add(done);
      done.then(forget, forget);
      return await withDeadline(done, this.timeoutMs);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.complain(error);
      throw new Refusal('storage', 'The database is down or full');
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

  /** Resolves when what is being written has been, or has been given up. */
  async settle(): Promise<void> {
    await withDeadline(Promise.allSettled(this.working), this.timeoutMs).catch(() => {});
  }

  async close(): Promise<void> {
    await this.settle();
    await (await this.opening?.catch(() => null))?.destroy();
  }

  private open(): Promise<Database> {
    this.opening ??= openDatabase(this.options, this.timeoutMs).catch((error) => {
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
