import type { IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { Database } from './database.ts';
import { park, takeParked } from './parked.ts';
import { type GameRecord, type NewRecord, RECORD_VERSION, RecordSchema } from './records.ts';
import type { OnTrouble } from './trouble.ts';

const DATABASE = 'stackglow';
const DATABASE_VERSION = 1;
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

/** The player's games, replays and sound files, in IndexedDB. No method rejects: trouble is reported instead. */
export class Library {
  private closing = false;
  private readonly database: Database;

  constructor(onTrouble: OnTrouble) {
    this.database = new Database(DATABASE, DATABASE_VERSION, createStores, onTrouble);
  }

  /** Oldest first. */
  async records(): Promise<GameRecord[]> {
    await this.adoptParked();
    return this.database.readAll('games', RecordSchema, RECORD_VERSION);
  }

  /** IndexedDB may not finish a write while the page closes, so what `work` adds is parked in localStorage. */
  whileClosing(work: () => void): void {
    this.closing = true;
    work();
  }

  /** Each game is a row of its own, so tabs that add at once lose nothing. */
  async add(record: NewRecord, replay: string): Promise<GameRecord | undefined> {
    if (this.closing) return park({ record, replay });
    return this.database.attempt(async (db) => {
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

  private async adoptParked(): Promise<void> {
    for (const game of takeParked()) if (!(await this.add(game.record, game.replay))) park(game);
  }

  async replay(id: number): Promise<string | undefined> {
    const text: unknown = await this.database.attempt((db) => db.get('replays', id));
    return typeof text === 'string' ? text : undefined;
  }

  async remove(id: number): Promise<void> {
    await this.database.attempt((db) => {
      const change = db.transaction(['games', 'replays'], 'readwrite');
      return Promise.all([
        change.objectStore('games').delete(id),
        change.objectStore('replays').delete(id),
        change.done,
      ]);
    });
  }

  sounds(): Promise<OwnSound[]> {
    return this.database.readAll('sounds', SoundSchema, SOUND_VERSION);
  }

  /** Null restores the built-in sound. */
  async setSound(name: string, sound: OwnSound | null): Promise<void> {
    await this.database.attempt<unknown>((db) =>
      sound ? db.put('sounds', { version: SOUND_VERSION, ...sound }) : db.delete('sounds', name),
    );
  }
}
