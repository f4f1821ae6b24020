import type { IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { wholeNumber } from '../../../game/index.ts';
import { type BookRow, BookRowSchema } from '../../../net/arcade/books.ts';
import { KIOSK_GAMES } from '../../../net/arcade/modes.ts';
import { CabinetFaultSchema } from '../../../net/arcade/venue.ts';
import { Database } from '../../../storage/database.ts';
import type { OnStorageError } from '../../../storage/errors.ts';
import { writeToDisk } from '../data/disk.ts';

const VERSION = 1;
const version = v.literal(VERSION);

const TillStateSchema = v.object({
  credits: wholeNumber(0),
  /** The game that has been paid for and has not ended. */
  game: v.nullable(
    v.object({ day: BookRowSchema.entries.day, mode: v.picklist(KIOSK_GAMES), paid: wholeNumber(0) }),
  ),
  /** The latest first. */
  faults: v.array(CabinetFaultSchema),
});
export type TillState = v.InferOutput<typeof TillStateSchema>;

export const StoredTillSchema = v.object({ version, ...TillStateSchema.entries });
export const StoredBookRowSchema = v.pipe(
  v.object({ version, ...BookRowSchema.entries }),
  v.transform(({ version: _, ...row }) => row),
);

function createStores(db: IDBPDatabase): void {
  db.createObjectStore('till', { keyPath: 'version' });
  db.createObjectStore('books', { keyPath: 'id' });
}

/** The credits and the books. Their database is their own, so that an older release can still open the scores. */
export class TillStore {
  private readonly database: Database;

  constructor(onError: OnStorageError) {
    this.database = new Database('stackglow-kiosk-till', [createStores], onError);
  }

  /** Calls `listener` whenever another tab has written. Returns what stops that. */
  watch(listener: () => void): () => void {
    return this.database.watch('till', listener);
  }

  async read(): Promise<{ state: TillState; books: BookRow[] }> {
    const [state = { credits: 0, game: null, faults: [] }] = await this.database.readAll(
      'till',
      StoredTillSchema,
      VERSION,
    );
    return { state, books: await this.database.readAll('books', StoredBookRowSchema, VERSION) };
  }

  /** One transaction, so that the credits and the books agree after any power cut. */
  async write(state: TillState, rows: readonly BookRow[]): Promise<void> {
    await writeToDisk(this.database, {
      till: { put: [{ ...state, version: VERSION }] },
      books: { put: rows.map((row) => ({ ...row, version: VERSION, id: `${row.day} ${row.mode ?? ''}` })) },
    });
  }
}
