import { Database } from './database.ts';
import type { OnStorageError } from './errors.ts';

const STORE = 'replays';
/** The page cannot know when another tab has closed, so the oldest replays beyond this many are deleted. */
const MAX_KEPT = 4;

/** Opened replays that are too large for a tab's own storage, each under a number that the tab remembers. */
export class LargeReplays {
  private readonly database: Database;

  constructor(onError: OnStorageError) {
    this.database = new Database(
      'stackglow-opened',
      [(db) => db.createObjectStore(STORE, { autoIncrement: true })],
      onError,
    );
  }

  add(text: string): Promise<number | undefined> {
    return this.database.attempt(async (db) => {
      const id = Number(await db.add(STORE, text));
      await db.delete(STORE, IDBKeyRange.upperBound(id - MAX_KEPT));
      return id;
    });
  }

  async get(id: number): Promise<string | undefined> {
    const text: unknown = await this.database.attempt((db) => db.get(STORE, id));
    return typeof text === 'string' ? text : undefined;
  }
}
