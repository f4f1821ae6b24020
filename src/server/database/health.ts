import { randomBytes } from 'node:crypto';
import { log } from '../log.ts';
import { counters } from '../metrics.ts';
import { explain, isSqliteDamage, isTransient, UnusableDatabase } from './errors.ts';
import { fileOf, locationOf, type StorageOptions } from './open.ts';
import { findDamage } from './sqlite-thread.ts';
import { type Database, TABLE_NAMES } from './tables.ts';

/** The disk that is full may hold the log too, so errors are logged no more often than this. */
const LOG_EVERY_MS = 60_000;
/** After a failed write the probe is larger than a result, so that a nearly full disk does not pass it. */
const WRITE_PROBES = { usual: { bytes: 16, everyMs: 5000 }, afterError: { bytes: 256_000, everyMs: 1000 } };
/** A scan reads the whole file, so the pause after one is at least this long, and grows with its duration. */
const SCAN_PAUSE = { minMs: 10_000, timesDuration: 100 };

/** What is known to be wrong with the server's database, from its real uses and from probes. */
export class DatabaseHealth {
  /** What is wrong with SQLite's file. No result is stored until a scan finds the file whole again. */
  private damage: string | null = null;
  /** The error of the last write, if it failed. */
  private writeError: { transient: boolean } | null = null;
  private scanning: Promise<void> = Promise.resolve();
  private nextScanAt = 0;
  private wroteAt = Number.NEGATIVE_INFINITY;
  private loggedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly options: StorageOptions) {}

  get ok(): boolean {
    return !this.damage && !this.writeError;
  }

  checkUndamaged(): void {
    if (this.damage) throw new UnusableDatabase(`it is damaged: ${this.damage}`);
  }

  handleError(error: unknown): void {
    counters.databaseFailures.inc();
    if (isSqliteDamage(error)) this.setDamage(explain(error));
    if (performance.now() - this.loggedAt < LOG_EVERY_MS) return;
    this.loggedAt = performance.now();
    log.error({ database: locationOf(this.options), cause: explain(error) }, 'the database failed');
  }

  handleWriteError(error: unknown): void {
    if (!this.damage) this.writeError = { transient: isTransient(error) };
  }

  handleWrite(): void {
    this.writeError = null;
    void this.scanIfDue();
  }

  /** Reads from every table and, if one is due, tries a write. */
  async probe(db: Database): Promise<void> {
    for (const table of TABLE_NAMES) await db.selectFrom(table).select('id').limit(1).execute();
    const { bytes, everyMs } = this.writeError ? WRITE_PROBES.afterError : WRITE_PROBES.usual;
    if (this.damage || performance.now() - this.wroteAt < everyMs) return;
    this.wroteAt = performance.now();
    const filler = randomBytes(bytes);
    try {
      await db.transaction().execute((db) =>
        db
          .insertInto('write_probe')
          .values({ id: 'probe', filler })
          .onConflict((conflict) => conflict.column('id').doUpdateSet({ filler }))
          .execute(),
      );
    } catch (error) {
      this.writeError ??= { transient: true };
      throw error;
    }
    // A lasting error, such as a missing right, may concern another table. Only a stored result clears that.
    if (this.writeError?.transient) this.writeError = null;
  }

  /** Looks for damage in SQLite's file. Postgres checks its own pages. */
  scanIfDue(): Promise<void> {
    if (!this.options.database && performance.now() >= this.nextScanAt) this.scanning = this.scan();
    return this.scanning;
  }

  private async scan(): Promise<void> {
    const startedAt = performance.now();
    this.nextScanAt = Number.POSITIVE_INFINITY;
    await findDamage(fileOf(this.options)).then(
      (damage) => this.setDamage(damage),
      (error) => this.handleError(error),
    );
    const duration = performance.now() - startedAt;
    this.nextScanAt = performance.now() + Math.max(SCAN_PAUSE.minMs, SCAN_PAUSE.timesDuration * duration);
  }

  private setDamage(cause: string | null): void {
    if (cause && !this.damage) {
      const message = 'the database is damaged, and takes no results until a backup is restored';
      log.error({ database: locationOf(this.options), cause }, message);
    }
    this.damage = cause;
  }
}
