// What cabinets report in their heartbeats, and what the operator sees and orders.
import { randomUUID } from 'node:crypto';
import { type BookRow, dayOf } from '../../net/arcade/books.ts';
import { isOffensive } from '../../net/arcade/initials-filter.ts';
import { NO_NAME } from '../../net/arcade/scores.ts';
import {
  AWAY_AFTER_MS,
  type CabinetOrder,
  type CabinetStatus,
  type CabinetView,
  type Challenge,
  HEARTBEAT_EVERY_MS,
  type Heartbeat,
  type PendingChange,
  type PostedGame,
} from '../../net/arcade/venue.ts';
import type { Database, Tables, Transaction } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';
import { unpairCabinet } from './pairing.ts';
import { touchTables } from './scores.ts';

export type Cabinet = Tables['cabinets'];

/** A heartbeat without news is stored only this often, which spares a small machine's disk. */
const STORE_EVERY_MS = AWAY_AFTER_MS / 2;
const CHALLENGE_LIFE_MS = 3 * HEARTBEAT_EVERY_MS;
/** One more than a week, for a cabinet in another time zone. */
const RECENT_BOOKS_MS = 8 * 86_400_000;

const statusOf = ({ status }: Cabinet): CabinetStatus | null => JSON.parse(status ?? 'null');
const changeOf = ({ change }: Cabinet): PendingChange | null => JSON.parse(change ?? 'null');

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

/** The change of settings that the cabinet has yet to make. */
export function changeFor(cabinet: Cabinet, { applied }: Heartbeat): PendingChange | null {
  const change = changeOf(cabinet);
  return change?.id === applied ? null : change;
}

export function isWorthStoring(cabinet: Cabinet, heartbeat: Heartbeat, now: number): boolean {
  const { status, books, faults, applied } = heartbeat;
  const hasNews = JSON.stringify(status) !== cabinet.status || books.length > 0 || faults !== undefined;
  const isDue = Math.abs(now - (cabinet.seen ?? 0)) >= STORE_EVERY_MS;
  return hasNews || isDue || status.challenge !== null || changeOf(cabinet)?.id === applied;
}

/** A row of the books holds totals, so storing it again counts nothing twice. */
export async function saveHeartbeat(db: Transaction, cabinet: Cabinet, heartbeat: Heartbeat, now: number) {
  const { id } = cabinet;
  const { status, books, faults } = heartbeat;
  const own = db.updateTable('cabinets').where('id', '=', id);
  await own.set({ seen: now, status: JSON.stringify(status), faults: JSON.stringify(faults) }).execute();
  // The operator may have made another change since this one was read.
  if (cabinet.change && !changeFor(cabinet, heartbeat))
    await own.set({ change: null }).where('change', '=', cabinet.change).execute();
  for (const row of books) {
    const totals = JSON.stringify(row);
    await db
      .insertInto('cabinet_books')
      .values({ id: `${id}/${row.day}/${row.mode ?? ''}`, cabinet: id, day: row.day, totals })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ totals }))
      .execute();
  }
}

/** How many other cabinets are there, and the challenges that they have open. */
export async function readOthers(db: Database, id: string, now: number) {
  const others = await db
    .selectFrom('cabinets')
    .selectAll()
    .where('id', '!=', id)
    .where('paired', 'is not', null)
    .where('seen', '>', now - AWAY_AFTER_MS)
    .orderBy('name')
    .execute();
  const challenges = others.flatMap((other): Challenge[] => {
    const code = statusOf(other)?.challenge;
    return code && now - (other.seen ?? 0) < CHALLENGE_LIFE_MS ? [{ cabinet: other.name, code }] : [];
  });
  return { others: others.length, challenges };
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
