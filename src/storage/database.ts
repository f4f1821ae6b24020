import { type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { type OnTrouble, troubleOf } from './trouble.ts';

const Newer = (version: number) => v.object({ version: v.pipe(v.number(), v.gtValue(version)) });

/** An IndexedDB database of versioned rows. Nothing here rejects: trouble is reported instead. */
export class Database {
  private opened: Promise<IDBPDatabase> | undefined;

  constructor(
    private readonly name: string,
    private readonly version: number,
    private readonly createStores: (db: IDBPDatabase) => void,
    private readonly onTrouble: OnTrouble,
  ) {}

  async attempt<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
    try {
      this.opened ??= this.open();
      return await work(await this.opened);
    } catch (error) {
      this.close();
      this.onTrouble(troubleOf(error));
      return undefined;
    }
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
      else if (v.is(Newer(version), row)) this.onTrouble('newer');
      else await this.setAside(store, keys[n], row);
    }
    return good;
  }

  private async setAside(store: string, key: IDBValidKey, row: unknown): Promise<void> {
    this.onTrouble('damaged');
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
