import { PostgresIntrospector, sql } from 'kysely';
import { PERIODS } from '../../net/index.ts';
import { keyOfName } from './players.ts';
import { bestIdOf, bestOf, boardAt } from './runs.ts';
import type { Database, Tables } from './tables.ts';

export interface Removed {
  runs: number;
  matches: number;
}

/** Its player's next best takes its place on each board that it stood on. */
async function removeRun(db: Database, run: Tables['runs']): Promise<void> {
  await db.deleteFrom('runs').where('id', '=', run.id).execute();
  for (const period of PERIODS) {
    const board = boardAt(run.mode, period, run.date);
    const standing = db
      .deleteFrom('bests')
      .where('id', '=', bestIdOf(board, run.player))
      .where('run', '=', run.id);
    if (!(await standing.returning('id').executeTakeFirst())) continue;
    const next = await db
      .selectFrom('runs')
      .selectAll()
      .where('player', '=', run.player)
      .where('mode', '=', run.mode)
      .where('date', '>=', board.since)
      .orderBy('mark')
      .orderBy('date')
      .limit(1)
      .executeTakeFirst();
    if (next) await db.insertInto('bests').values(bestOf(board, next)).execute();
  }
}

/** Ratings stay as they are. */
async function removeMatch(db: Database, id: string): Promise<number> {
  await db.deleteFrom('seats').where('match', '=', id).execute();
  await db.deleteFrom('replays').where('id', '=', id).execute();
  return (await db.deleteFrom('matches').where('id', '=', id).returning('id').execute()).length;
}

/** Removes the run or the match with this id, and its replay. */
export function removeEntry(db: Database, id: string): Promise<Removed> {
  return db.transaction().execute(async (db) => {
    const run = await db.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirst();
    if (run) await removeRun(db, run);
    return { runs: run ? 1 : 0, matches: await removeMatch(db, id) };
  });
}

/** Removes every player who has this name now, with their runs, and every match that shows it. Then it is barred. */
export function removeName(db: Database, name: string): Promise<Removed> {
  const key = keyOfName(name);
  return db.transaction().execute(async (db) => {
    // Waits for results that have passed the check of names. SQLite has only one writer anyway.
    if (db.introspection instanceof PostgresIntrospector) await sql`lock table barred_names`.execute(db);
    const players = db.selectFrom('players').select('id').where('name_key', '=', key);
    const runs = db.selectFrom('runs').select('id').where('player', 'in', players);
    await db.deleteFrom('replays').where('id', 'in', runs).execute();
    await db.deleteFrom('bests').where('player', 'in', players).execute();
    const { numDeletedRows } = await db.deleteFrom('runs').where('player', 'in', players).executeTakeFirst();
    await db.deleteFrom('players').where('name_key', '=', key).execute();
    const seats = await db
      .selectFrom('seats')
      .select('match')
      .distinct()
      .where('name_key', '=', key)
      .execute();
    for (const { match } of seats) await removeMatch(db, match);
    await db
      .insertInto('barred_names')
      .values({ id: key })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return { runs: Number(numDeletedRows), matches: seats.length };
  });
}

/** False if the name was not barred. */
export async function allowName(db: Database, name: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('barred_names')
    .where('id', '=', keyOfName(name))
    .executeTakeFirst();
  return numDeletedRows > 0;
}
