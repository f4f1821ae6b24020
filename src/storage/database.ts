import { type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { errorKindOf, type OnStorageError } from './errors.ts';

const Newer = (version: number) => v.object({ version: v.pipe(v.number(), v.gtValue(version)) });

/** An IndexedDB database of versioned rows. No method rejects: errors go to `onError`. */
export class Database {
  private opened: Promise<IDBPDatabase> | undefined;
  private channel: BroadcastChannel | undefined;

  constructor(
    private readonly name: string,
    private readonly version: number,
    private readonly createStores: (db: IDBPDatabase) => void,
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
      else if (v.is(Newer(version), row)) this.onError('newer');
      else await this.setAside(store, keys[n], row);
    }
    return good;
  }

  private async setAside(store: string, key: IDBValidKey, row: unknown): Promise<void> {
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
    return openDB(this.name, this.version, {
      upgrade: (db) => {
        this.createStores(db);
        db.createObjectStore('damaged', { autoIncrement: true });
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
