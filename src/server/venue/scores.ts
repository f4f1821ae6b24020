// The games and scores that cabinets post, and the tables that they share.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { KIOSK_MODES, type KioskMode } from '../../net/arcade/modes.ts';
import { isRace, NO_NAME, SCORE_VERSION, TABLE_ROWS } from '../../net/arcade/scores.ts';
import type { PostedGame, SharedScore, SharedTables } from '../../net/arcade/venue.ts';
import { areBarred } from '../database/bars.ts';
import { keyOfName } from '../database/names.ts';
import { saveReplay } from '../database/replays.ts';
import type { Database, Transaction } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';

/** A removal is committed some time after its date, and the clocks of processes differ. */
const REMOVAL_MARGIN_MS = 600_000;

/** Makes cabinets and televisions fetch the tables again. */
export async function touchTables(db: Database): Promise<void> {
  const version = randomUUID();
  await db
    .insertInto('versions')
    .values({ id: 'tables', version })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ version }))
    .execute();
}

async function saveGameOnce(db: Transaction, cabinet: string, { id, replay }: PostedGame): Promise<void> {
  const known = await db
    .selectFrom('cabinet_games')
    .select('cabinet')
    .where('id', '=', id)
    .executeTakeFirst();
  if (known?.cabinet === cabinet) return;
  // The cabinet has chosen the id, and must not write over another's replay with it.
  if (known || (await db.selectFrom('replays').select('id').where('id', '=', id).executeTakeFirst()))
    throw new Refusal('forgery', 'Another game has this id');
  await db
    .insertInto('cabinet_games')
    .values({ id, cabinet })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await saveReplay(db, id, replay);
}

/**
 * `entries` are the ids that `checkGame` gave its scores. Saving a game again adds the scores that are new, and updates
 * initials, since a second tab of the cabinet may have posted the game while they were being entered.
 */
export async function saveGame(
  db: Transaction,
  cabinet: string,
  game: PostedGame,
  entries: string[],
  now: number,
): Promise<void> {
  await saveGameOnce(db, cabinet, game);
  for (const [n, { id: serial, seat, mode, mark, ...score }] of game.scores.entries()) {
    const [barred] = await areBarred(db, [{ name: score.name, player: null }]);
    const name = barred ? NO_NAME : score.name;
    // A cabinet whose clock is ahead would otherwise hold today's table for days.
    const date = Math.min(score.date, now);
    await db
      .insertInto('cabinet_scores')
      .values({ id: entries[n], game: game.id, seat, cabinet, serial, date, mode, name, mark })
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet({ name })
          .where('cabinet_scores.game', '=', game.id)
          .where('cabinet_scores.removed', 'is', null),
      )
      .execute();
  }
  if (game.scores.length > 0) await touchTables(db);
}

async function removeBy(
  db: Database,
  column: 'id' | 'game' | 'name' | 'mode',
  value: string,
): Promise<number> {
  const { numUpdatedRows } = await db
    .updateTable('cabinet_scores')
    .set({ removed: Date.now(), name: NO_NAME })
    .where(column, '=', value)
    .where('removed', 'is', null)
    .executeTakeFirst();
  if (numUpdatedRows > 0) await touchTables(db);
  return Number(numUpdatedRows);
}

/** Removes one score by its own id, or a game's scores by the game's. The replay shows no initials, and stays. */
export async function removeScores(db: Database, id: string): Promise<number> {
  return (await removeBy(db, 'id', id)) + (await removeBy(db, 'game', id));
}

export function removeInitials(db: Database, name: string): Promise<number> {
  return removeBy(db, 'name', keyOfName(name).toUpperCase());
}

export function clearTables(db: Database, mode: KioskMode): Promise<number> {
  return removeBy(db, 'mode', mode);
}

/** The ids by which a cabinet knows its scores that were removed since this moment. */
export async function removedOf(db: Database, cabinet: string, since: number): Promise<number[]> {
  const rows = await db
    .selectFrom('cabinet_scores')
    .select('serial')
    .where('removed', '>', since - REMOVAL_MARGIN_MS)
    .where('cabinet', '=', cabinet)
    .execute();
  return rows.map(({ serial }) => serial);
}

/** Today starts at `since`. Null if the asker has this version already. */
export async function readTables(db: Database, since: number, known: string): Promise<SharedTables | null> {
  const row = await db.selectFrom('versions').select('version').where('id', '=', 'tables').executeTakeFirst();
  const version = `${row?.version ?? 'empty'}/${since}`;
  if (version === known) return null;
  const scores = new Map<string, SharedScore>();
  for (const mode of KIOSK_MODES) {
    const direction = isRace(mode) ? 'asc' : 'desc';
    const ofMode = db
      .selectFrom('cabinet_scores as scores')
      .innerJoin('cabinets', 'cabinets.id', 'scores.cabinet')
      .select(['scores.id as entry', 'serial as id', 'game', 'seat', 'date', 'mode', 'mark'])
      .select(['scores.name', 'cabinets.name as cabinet'])
      .where('mode', '=', mode)
      .where('removed', 'is', null)
      .limit(TABLE_ROWS);
    // Sorting by a sum makes the database find today's few by their date, and not among all in the order of marks.
    const today = ofMode.where('date', '>=', since).orderBy(sql`mark + 0`, direction);
    for (const table of [ofMode.orderBy('mark', direction), today])
      for (const score of await table.orderBy('serial').execute())
        scores.set(score.entry, { version: SCORE_VERSION, ...score });
  }
  return { version, scores: [...scores.values()] };
}
