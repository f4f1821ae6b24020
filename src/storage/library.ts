import { type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { type GameRecord, type NewRecord, RECORD_VERSION, RecordSchema } from './records.ts';
import { type OnTrouble, troubleOf } from './trouble.ts';

const DATABASE = 'stackglow';
const DATABASE_VERSION = 1;
const SOUND_VERSION = 1;

const Newer = (version: number) => v.object({ version: v.pipe(v.number(), v.gtValue(version)) });

const SoundSchema = v.object({
  version: v.literal(SOUND_VERSION),
  /** An effect's name, or `music`. */
  name: v.string(),
  fileName: v.string(),
  source: v.union([v.blob(), v.literal('silence')]),
});
export type OwnSound = Omit<v.InferOutput<typeof SoundSchema>, 'version'>;

/** The player's games, replays and sound files, in IndexedDB. No method rejects: trouble is reported instead. */
export class Library {
  private opened: Promise<IDBPDatabase> | undefined;

  constructor(private readonly onTrouble: OnTrouble) {}

  /** Oldest first. */
  async records(): Promise<GameRecord[]> {
    return (await this.attempt((db) => this.readAll(db, 'games', RecordSchema, RECORD_VERSION))) ?? [];
  }

  /** Each game is a row of its own, so tabs that add at once lose nothing. */
  add(record: NewRecord, replay: string): Promise<GameRecord | undefined> {
    return this.attempt(async (db) => {
      const change = db.transaction(['games', 'replays'], 'readwrite');
      const write = async () => {
        const id = Number(await change.objectStore('games').add(record));
        await change.objectStore('replays').put(replay, id);
        return { ...record, id };
      };
      const [kept] = await Promise.all([write(), change.done]);
      return kept;
    });
  }

  async replay(id: number): Promise<string | undefined> {
    const text: unknown = await this.attempt((db) => db.get('replays', id));
    return typeof text === 'string' ? text : undefined;
  }

  async remove(id: number): Promise<void> {
    await this.attempt((db) => {
      const change = db.transaction(['games', 'replays'], 'readwrite');
      return Promise.all([
        change.objectStore('games').delete(id),
        change.objectStore('replays').delete(id),
        change.done,
      ]);
    });
  }

  async sounds(): Promise<OwnSound[]> {
    return (await this.attempt((db) => this.readAll(db, 'sounds', SoundSchema, SOUND_VERSION))) ?? [];
  }

  /** Null restores the built-in sound. */
  async setSound(name: string, sound: OwnSound | null): Promise<void> {
    await this.attempt<unknown>((db) =>
      sound ? db.put('sounds', { version: SOUND_VERSION, ...sound }) : db.delete('sounds', name),
    );
  }

  /** Rows that do not validate move to the `damaged` store. Those of a newer release stay as they are. */
  private async readAll<T>(
    db: IDBPDatabase,
    store: string,
    schema: v.GenericSchema<T>,
    version: number,
  ): Promise<T[]> {
    const reading = db.transaction(store).store;
    const [keys, rows] = await Promise.all([reading.getAllKeys(), reading.getAll()]);
    const good: T[] = [];
    for (const [n, row] of rows.entries()) {
      if (v.is(schema, row)) good.push(row);
      else if (v.is(Newer(version), row)) this.onTrouble('newer');
      else {
        this.onTrouble('damaged');
        await this.attempt(() => {
          const move = db.transaction([store, 'damaged'], 'readwrite');
          return Promise.all([
            move.objectStore('damaged').add({ store, row }),
            move.objectStore(store).delete(keys[n]),
            move.done,
          ]);
        });
      }
    }
    return good;
  }

  private open(): Promise<IDBPDatabase> {
    return openDB(DATABASE, DATABASE_VERSION, {
      upgrade(db) {
        db.createObjectStore('games', { keyPath: 'id', autoIncrement: true });
        db.createObjectStore('replays');
        db.createObjectStore('sounds', { keyPath: 'name' });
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

  private async attempt<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
    try {
      this.opened ??= this.open();
      return await work(await this.opened);
    } catch (error) {
      this.close();
      this.onTrouble(troubleOf(error));
      return undefined;
    }
  }
}
