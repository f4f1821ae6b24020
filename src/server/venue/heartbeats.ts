import {
  AWAY_AFTER_MS,
  type Challenge,
  HEARTBEAT_EVERY_MS,
  type Heartbeat,
  type PendingChange,
} from '../../net/arcade/venue.ts';
import type { Database, Transaction } from '../database/tables.ts';
import { type Cabinet, changeOf, statusOf } from './cabinets.ts';

/** A heartbeat without news is stored only this often, which spares a small machine's disk. */
const STORE_EVERY_MS = AWAY_AFTER_MS / 2;
const CHALLENGE_LIFE_MS = 3 * HEARTBEAT_EVERY_MS;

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
  // Without new faults the value is undefined, which leaves the column as it is.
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
