import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import * as v from 'valibot';
import { errorKindOf, type OnStorageError } from './errors.ts';

const Newer = (version: number) => v.object({ version: v.pipe(v.number(), v.gtValue(version)) });

/** `create` makes the stores of version 1, and each later function raises the version by one. */
export type Versions = [
  create: (db: IDBPDatabase) => void,
  ...migrations: ((upgrade: IDBPTransaction<unknown, string[], 'versionchange'>) => Promise<void>)[],
];

/** Which rows of an index to read, and in what order. */
export interface IndexQuery {
  index: string;
  range?: IDBKeyRange;
  direction?: IDBCursorDirection;
  limit?: number;
  /** Takes only the first row of those whose keys begin with the same value. */
  onePerGroup?: boolean;
}

/** An IndexedDB database of versioned rows. No method rejects: errors go to `onError`. */
export class Database {
  private opened: Promise<IDBPDatabase> | undefined;
  private channel: BroadcastChannel | undefined;

  constructor(
    private readonly name: string,
    private readonly versions: Versions,
    private readonly onError: OnStorageError,
  ) {}

  async attempt<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
    try {
      this.opened ??= this.open();
      return await work(await this.opened);
    } catch (error) {
      this.close();
      this.onError(errorKindOf(error));
      return undefined;
    }
  }

  /** Like `attempt`, for work that writes: the other tabs are told that `store` has changed. */
  async change<T>(store: string, work: (db: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
    const result = await this.attempt(work);
    this.tabs().postMessage(store);
    return result;
  }

  /** Calls `listener` whenever another tab has changed `store`. Returns what stops that. */
  watch(store: string, listener: () => void): () => void {
    const handleMessage = ({ data }: MessageEvent<unknown>) => data === store && listener();
    this.tabs().addEventListener('message', handleMessage);
    return () => this.tabs().removeEventListener('message', handleMessage);
  }

  private tabs(): BroadcastChannel {
    this.channel ??= new BroadcastChannel(this.name);
    return this.channel;
  }

  /** Rows that do not validate move to the `damaged` store. Those of a newer release stay as they are. */
  async readAll<T>(store: string, schema: v.GenericSchema<unknown, T>, version: number): Promise<T[]> {
    const [keys, rows] = (await this.attempt((db) => {
      const reading = db.transaction(store).store;
      return Promise.all([reading.getAllKeys(), reading.getAll()]);
    })) ?? [[], []];
    const good: T[] = [];
    for (const [n, row] of rows.entries()) {
      const read = v.safeParse(schema, row);
      if (read.success) good.push(read.output);
      else await this.handleBadRow(store, keys[n], row, version);
    }
    return good;
  }

  /** Like `readAll`, but it costs only as much as the rows that it returns. */
  async read<T>(
    store: string,
    schema: v.GenericSchema<unknown, T>,
    version: number,
    query: IndexQuery,
  ): Promise<T[]> {
    const { index, range, direction = 'next', limit = Infinity, onePerGroup } = query;
    const good: T[] = [];
    const bad: [key: IDBValidKey, row: unknown][] = [];
    await this.attempt(async (db) => {
      let cursor = await db.transaction(store).store.index(index).openCursor(range, direction);
      while (cursor && good.length < limit) {
        const { success, output } = v.safeParse(schema, cursor.value);
        if (success) good.push(output);
        else bad.push([cursor.primaryKey, cursor.value]);
        const [group] = [cursor.key].flat();
        const pastGroup = direction === 'next' ? [group, Infinity] : [group];
        cursor = await cursor.continue(success && onePerGroup ? pastGroup : undefined);
      }
    });
    for (const [key, row] of bad) await this.handleBadRow(store, key, row, version);
    return good;
  }

  private async handleBadRow(store: string, key: IDBValidKey, row: unknown, version: number): Promise<void> {
    if (v.is(Newer(version), row)) return this.onError('newer');
    this.onError('damaged');
    await this.attempt((db) => {
      const move = db.transaction([store, 'damaged'], 'readwrite');
      return Promise.all([
        move.objectStore('damaged').add({ store, row }),
        move.objectStore(store).delete(key),
        move.done,
      ]);
    });
  }

  private open(): Promise<IDBPDatabase> {
    const [create, ...migrations] = this.versions;
    return openDB(this.name, this.versions.length, {
      async upgrade(db, from, _to, upgrade) {
        if (from === 0) {
          create(db);
          db.createObjectStore('damaged', { autoIncrement: true });
        }
        for (const migrate of migrations.slice(Math.max(0, from - 1))) await migrate(upgrade);
      },
      // A newer release in another tab cannot migrate until this one lets go.
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
  }

  private close(): void {
    this.opened?.then((db) => db.close()).catch(() => {});
    this.opened = undefined;
  }
}
