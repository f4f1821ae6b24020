import { setTimeout as sleep } from 'node:timers/promises';
import type { KyselyPlugin } from 'kysely';
import { timeoutError, withDeadline } from '../deadline.ts';
import { Refusal } from '../refusal.ts';
import { explain, isAnswer, isSqliteDamage, isTransient, UnusableDatabase } from './errors.ts';
import { DatabaseHealth } from './health.ts';
import { locationOf, openDatabase, type StorageOptions } from './open.ts';
import type { Database, Transaction } from './tables.ts';

/** How long a player waits for the database, and how many may wait at once. */
const USE_TIMEOUT_MS = 10_000;
const MAX_WAITING = 2000;
/** The share of that time within which queries must answer. The rest is left for the commit. */
const QUERY_SHARE = 0.8;
const RETRY_PAUSE_MS = 250;
const HEALTH_TIMEOUT_MS = 1000;

/** The database did not answer a commit, and could not be asked again in time. The result may be stored. */
export class Unconfirmed extends Refusal {
  constructor() {
    super('storage', 'The database did not confirm the result');
  }
}

/** Fails a query that answers late, so that a result is rolled back once its player may have been told so. */
function expiringAt(deadline: number): KyselyPlugin {
  return {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      if (performance.now() > deadline) throw timeoutError('it answered too late');
      return result;
    },
  };
}

/** The server's database, which may be down at any time. Whoever uses it then gets a Refusal. */
export class Store {
  private readonly health: DatabaseHealth;
  private opening: Promise<Database> | null = null;
  private probing: Promise<unknown> | null = null;
  private readonly uses = new Set<Promise<unknown>>();

  constructor(
    private readonly options: StorageOptions,
    private readonly timeoutMs = USE_TIMEOUT_MS,
  ) {
    this.health = new DatabaseHealth(options);
  }

  /** Throws if waiting cannot mend the database. One that is only down is tried again at each use. */
  async start(): Promise<void> {
    const { options, health } = this;
    let opened = false;
    try {
      await this.run((db) => {
        opened = true;
        return health.probe(db);
      });
      // The scan of a large file goes on behind the running server.
      await withDeadline(health.scanIfDue(), HEALTH_TIMEOUT_MS).catch(() => {});
    } catch (error) {
      // Without a flag, a home folder that cannot be written to is no reason to deny somebody a game.
      const lasting =
        options.data || options.database ? !isTransient(error) : error instanceof UnusableDatabase;
      // The undamaged part of a file can still be read.
      if (!lasting || (opened && isSqliteDamage(error))) return health.handleError(error);
      await this.close();
      const flag = options.database ? '--database' : '--data';
      throw new Error(`Cannot use ${flag} ${locationOf(options)}: ${explain(error)}`);
    }
  }

  read<T>(work: (db: Database) => Promise<T>): Promise<T> {
    return this.run((db) => work(db)).catch((error) => {
      throw this.refusalFor(error);
    });
  }

  /** Like `read`, but refused while the database is damaged. */
  readBeforeWriting<T>(work: (db: Database) => Promise<T>): Promise<T> {
    return this.read((db) => {
      this.health.checkUndamaged();
      return work(db);
    });
  }

  /** Commits `work`, which must be safe to repeat: it is run again when the answer to its commit is lost. */
  async write<T>(work: (db: Transaction) => Promise<T>): Promise<T> {
    let commit: 'unsent' | 'sent' | 'lost' = 'unsent';
    const attempt = async (db: Database, deadline: number): Promise<T> => {
      try {
        this.health.checkUndamaged();
        return await db.transaction().execute(async (db) => {
          const result = await work(db);
          if (commit === 'unsent') commit = 'sent';
          return result;
        });
      } catch (error) {
        if (commit === 'sent') commit = isAnswer(error) ? 'unsent' : 'lost';
        if (commit !== 'lost' || !isTransient(error) || performance.now() > deadline) throw error;
        await sleep(RETRY_PAUSE_MS);
        return attempt(db, deadline);
      }
    };
    try {
      const result = await this.run(attempt);
      this.health.handleWrite();
      return result;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const refusal = this.refusalFor(error);
      this.health.handleWriteError(error);
      throw commit === 'unsent' ? refusal : new Unconfirmed();
    }
  }

  /** Whether a result could be stored now. Callers at the same time share one probe. */
  async isHealthy(): Promise<boolean> {
    this.probing ??= this.read((db) => this.health.probe(db)).finally(() => {
      this.probing = null;
    });
    try {
      await withDeadline(this.probing, HEALTH_TIMEOUT_MS);
    } catch {
      return false;
    }
    void this.health.scanIfDue();
    return this.health.ok;
  }

  /** Resolves when every use that is under way has ended or timed out. */
  async settle(): Promise<void> {
    await withDeadline(Promise.allSettled(this.uses), this.timeoutMs).catch(() => {});
  }

  async close(): Promise<void> {
    await this.settle();
    await (await this.opening?.catch(() => null))?.destroy();
  }

  private async run<T>(work: (db: Database, deadline: number) => Promise<T>): Promise<T> {
    if (this.uses.size >= MAX_WAITING) throw timeoutError('too many are waiting for it');
    const deadline = performance.now() + QUERY_SHARE * this.timeoutMs;
    const use = this.open().then((db) => work(db.withPlugin(expiringAt(deadline)), deadline));
    const forget = () => this.uses.delete(use);
    this.uses.add(use);
    use.then(forget, forget);
    return withDeadline(use, this.timeoutMs);
  }

  private open(): Promise<Database> {
    this.opening ??= openDatabase(this.options, this.timeoutMs).catch((error) => {
      this.opening = null;
      throw error;
    });
    return this.opening;
  }

  private refusalFor(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    this.health.handleError(error);
    return new Refusal('storage', 'The database is down, full or damaged');
  }
}
