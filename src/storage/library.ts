import type { IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { Database, type IndexQuery } from './database.ts';
import type { OnStorageError } from './errors.ts';
import { addGameIndexes, categoryKeyOf, rowOf } from './game-indexes.ts';
import { park, takeParked } from './parked.ts';
import { requestPersistence } from './persistence.ts';
import { type Category, type GameRecord, type NewRecord, RECORD_VERSION, RecordSchema } from './records.ts';

const DATABASE = 'stackglow';
const SOUND_VERSION = 1;

const SoundSchema = v.object({
  version: v.literal(SOUND_VERSION),
  /** An effect's name, or `music`. */
  name: v.string(),
  fileName: v.string(),
  source: v.union([v.blob(), v.literal('silence')]),
});
export type OwnSound = Omit<v.InferOutput<typeof SoundSchema>, 'version'>;

function createStores(db: IDBPDatabase): void {
  db.createObjectStore('games', { keyPath: 'id', autoIncrement: true });
  db.createObjectStore('replays');
  db.createObjectStore('sounds', { keyPath: 'name' });
}

/** The player's games, replays and sound files, in IndexedDB. No method rejects: errors go to `onError`. */
export class Library {
  private closing = false;
  private adopting = Promise.resolve();
  private readonly database: Database;

  constructor(onError: OnStorageError) {
    this.database = new Database(DATABASE, [createStores, addGameIndexes], onError);
  }

  /** Calls `listener` whenever another tab has changed the games, or the sounds. Returns what stops that. */
  watch(store: 'games' | 'sounds', listener: () => void): () => void {
    return this.database.watch(store, listener);
  }

  /** The best game of each category. */
  bests(): Promise<GameRecord[]> {
    return this.find({ index: 'byRank', onePerGroup: true });
  }

  /** The latest ranked game of each category, the latest first. */
  async latestOfEachCategory(): Promise<GameRecord[]> {
    const games = await this.find({ index: 'byCategory', direction: 'prev', onePerGroup: true });
    return games.sort((a, b) => b.date - a.date);
  }

  /** The latest games, or the latest ranked ones of a category, the latest first. */
  latest(limit: number, category?: Category): Promise<GameRecord[]> {
    if (!category) return this.find({ index: 'byDate', direction: 'prev', limit });
    const key = categoryKeyOf(category);
    const range = IDBKeyRange.bound([key], [key, Infinity]);
    return this.find({ index: 'byCategory', range, direction: 'prev', limit });
  }

  private async find(query: IndexQuery): Promise<GameRecord[]> {
    await this.adoptParked();
    return this.database.read('games', RecordSchema, RECORD_VERSION, query);
  }

  /** The whole history, oldest first. */
  async records(): Promise<GameRecord[]> {
    await this.adoptParked();
    const records = await this.database.readAll('games', RecordSchema, RECORD_VERSION);
    // An imported game can be older than games with lower ids.
    return records.sort((a, b) => a.date - b.date);
  }

  /** IndexedDB may not finish a write while the page closes, so what `work` adds is parked in localStorage. */
  whileClosing(work: () => void): void {
    this.closing = true;
    work();
  }

  /** Each game is a row of its own, so tabs that add at once lose nothing. */
  async add(record: NewRecord, replay: string): Promise<GameRecord | undefined> {
    if (this.closing) return park({ record, replay });
    void requestPersistence();
    return this.database.change('games', async (db) => {
      const change = db.transaction(['games', 'replays'], 'readwrite');
      const write = async () => {
        const id = Number(await change.objectStore('games').add(rowOf(record)));
        await change.objectStore('replays').put(replay, id);
        return { ...record, id };
      };
      const [kept] = await Promise.all([write(), change.done]);
      return kept;
    });
  }

  /** Reads that start together all wait for the one that found the parked games. */
  private adoptParked(): Promise<void> {
    this.adopting = this.adopting.then(async () => {
      for (const game of takeParked()) if (!(await this.add(game.record, game.replay))) park(game);
    });
    return this.adopting;
  }

  async replay(id: number): Promise<string | undefined> {
    const text: unknown = await this.database.attempt((db) => db.get('replays', id));
    return typeof text === 'string' ? text : undefined;
  }

  /** Returns what puts the game back. */
  async remove(record: GameRecord): Promise<() => Promise<void>> {
    const { id } = record;
    const replay = await this.replay(id);
    const write = async (present: boolean) => {
      await this.database.change('games', (db) => {
        const change = db.transaction(['games', 'replays'], 'readwrite');
        const [games, replays] = [change.objectStore('games'), change.objectStore('replays')];
        const writes = present
          ? [games.put(rowOf(record)), replays.put(replay, id)]
          : [games.delete(id), replays.delete(id)];
        return Promise.all([...writes, change.done]);
      });
    };
    await write(false);
    return () => write(true);
  }

  sounds(): Promise<OwnSound[]> {
    return this.database.readAll('sounds', SoundSchema, SOUND_VERSION);
  }

  /** Null restores the built-in sound. */
  async setSound(name: string, sound: OwnSound | null): Promise<void> {
    await this.database.change<unknown>('sounds', (db) =>
      sound ? db.put('sounds', { version: SOUND_VERSION, ...sound }) : db.delete('sounds', name),
    );
  }
}
