// The paired cabinets, as the operator sees and changes them.
import { randomUUID } from 'node:crypto';
import { DAY_MS } from '../../game/index.ts';
import { type BookRow, dayOf } from '../../net/arcade/books.ts';
import { isOffensive } from '../../net/arcade/initials-filter.ts';
import { NO_NAME } from '../../net/arcade/scores.ts';
import type {
  CabinetOrder,
  CabinetStatus,
  CabinetView,
  PendingChange,
  PostedGame,
} from '../../net/arcade/venue.ts';
import type { Database, Tables, Transaction } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';
import { unpairCabinet } from './pairing.ts';
import { touchTables } from './scores.ts';

export type Cabinet = Tables['cabinets'];

/** One more than a week, for a cabinet in another time zone. */
const RECENT_BOOKS_MS = 8 * DAY_MS;

export const statusOf = ({ status }: Cabinet): CabinetStatus | null => JSON.parse(status ?? 'null');
export const changeOf = ({ change }: Cabinet): PendingChange | null => JSON.parse(change ?? 'null');

export async function pairedCabinet(db: Database, id: string): Promise<Cabinet> {
  const cabinet = await db.selectFrom('cabinets').selectAll().where('id', '=', id).executeTakeFirst();
  if (!cabinet?.paired) throw new Refusal('unauthorized', 'This cabinet is not paired');
  return cabinet;
}

/** A cabinet filters initials as they are entered. This covers those that waited in its queue while the filter was off. */
export function filteredFor(cabinet: Cabinet, game: PostedGame): PostedGame {
  if (statusOf(cabinet)?.settings.filterInitials === false) return game;
  return {
    ...game,
    scores: game.scores.map((score) => (isOffensive(score.name) ? { ...score, name: NO_NAME } : score)),
  };
}

export async function readBooks(db: Database, cabinet: string, fromDay = ''): Promise<BookRow[]> {
  const rows = db.selectFrom('cabinet_books').select('totals').where('cabinet', '=', cabinet);
  return (await rows.where('day', '>=', fromDay).orderBy('id').execute()).map(({ totals }) =>
    JSON.parse(totals),
  );
}

export async function readCabinets(db: Database, now: number): Promise<CabinetView[]> {
  const views: CabinetView[] = [];
  for (const cabinet of await db.selectFrom('cabinets').selectAll().orderBy('name').orderBy('id').execute()) {
    const { id, name, paired, seen, faults } = cabinet;
    views.push({
      id,
      name,
      paired: paired !== null,
      silentFor: seen && Math.max(0, now - seen),
      status: statusOf(cabinet),
      change: changeOf(cabinet)?.settings ?? {},
      faults: JSON.parse(faults),
      books: await readBooks(db, id, dayOf(now - RECENT_BOOKS_MS)),
    });
  }
  return views;
}

/** A change of settings joins any that still waits, and the cabinet fetches it with its next heartbeat. */
export async function orderCabinet(db: Transaction, { id, name, settings, unpair }: CabinetOrder) {
  const own = db.updateTable('cabinets').where('id', '=', id);
  // This write locks the row, so that two changes at once are both kept.
  const cabinet = await own.set({ id, name }).returningAll().executeTakeFirst();
  if (!cabinet) throw new Refusal('noEntry', 'No cabinet has this id');
  if (name) await touchTables(db);
  if (settings) {
    const change = { id: randomUUID(), settings: { ...changeOf(cabinet)?.settings, ...settings } };
    await own.set({ change: JSON.stringify(change) }).execute();
  }
  if (unpair) await unpairCabinet(db, id);
}
