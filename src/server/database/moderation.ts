import { PostgresIntrospector, sql } from 'kysely';
import type { FoundPlayer, Removed } from '../../net/arcade/venue.ts';
import { PERIODS } from '../../net/index.ts';
import { removeInitials, removeScores } from '../venue/scores.ts';
import { barName, barPlayer } from './bars.ts';
import { keyOfName, skeletonsOf } from './names.ts';
import { type Player, tagOf } from './players.ts';
import { bestIdOf, bestOf, boardAt } from './runs.ts';
import type { Database, Tables, Transaction } from './tables.ts';

/** Runs a removal in a transaction of its own, while no result is being saved. */
function whileNothingIsSaved<T>(db: Database, work: (db: Transaction) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (db) => {
    // Every save reads this table first. SQLite has only one writer anyway.
    if (db.introspection instanceof PostgresIntrospector) await sql`lock table barred_names`.execute(db);
    return work(db);
  });
}

/** The player's next best run takes the place of this one on each board. */
async function removeRun(db: Database, run: Tables['runs']): Promise<void> {
  await db.deleteFrom('runs').where('id', '=', run.id).execute();
  await db.deleteFrom('replays').where('id', '=', run.id).execute();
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

/** Ratings stay as they are. False if there is no such match. */
async function removeMatch(db: Database, id: string, { mayResume = false } = {}): Promise<boolean> {
  const match = await db.deleteFrom('matches').where('id', '=', id).returning('rounds').executeTakeFirst();
  if (!match) return false;
  await db.deleteFrom('seats').where('match', '=', id).execute();
  await db.deleteFrom('rulings').where('match', '=', id).execute();
  await db.deleteFrom('replays').where('id', '=', id).execute();
  const resumes_at = mayResume ? match.rounds : null;
  await db
    .insertInto('removed_matches')
    .values({ id, resumes_at })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ resumes_at }))
    .execute();
  return true;
}

/** Removes players with their runs and ratings, and the matches that show them, by their name's key or their id. */
async function removePlayers(db: Database, by: 'name_key' | 'player', value: string): Promise<Removed> {
  const column = by === 'player' ? 'id' : by;
  const players = db.selectFrom('players').select('id').where(column, '=', value);
  const runs = db.selectFrom('runs').select('id').where('player', 'in', players);
  await db.deleteFrom('replays').where('id', 'in', runs).execute();
  await db.deleteFrom('bests').where('player', 'in', players).execute();
  const { numDeletedRows } = await db.deleteFrom('runs').where('player', 'in', players).executeTakeFirst();
  await db.deleteFrom('players').where(column, '=', value).execute();
  const seats = await db.selectFrom('seats').select('match').distinct().where(by, '=', value).execute();
  for (const { match } of seats) await removeMatch(db, match, { mayResume: true });
  return { runs: Number(numDeletedRows), matches: seats.length };
}

/** Removes the run, the match or the cabinet's game or score with this id, and its replay. */
export function removeEntry(db: Database, id: string): Promise<Removed> {
  return whileNothingIsSaved(db, async (db) => {
    const run = await db.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirst();
    if (run) await removeRun(db, run);
    const scores = (await removeScores(db, id)) || undefined;
    return { runs: run ? 1 : 0, matches: Number(await removeMatch(db, id)), scores };
  });
}

/** Removes every player who has this name now, and every match and score that shows it. The name is then barred. */
export function removeName(db: Database, name: string): Promise<Removed> {
  return whileNothingIsSaved(db, async (db) => {
    await barName(db, name);
    const scores = (await removeInitials(db, name)) || undefined;
    return { ...(await removePlayers(db, 'name_key', keyOfName(name))), scores };
  });
}

/** Removes and bars one player, by their id or that of a run of theirs. Their name stays free. Null if there is none. */
export function removePlayer(db: Database, id: string): Promise<(Removed & { player: string }) | null> {
  return whileNothingIsSaved(db, async (db) => {
    const found =
      (await db.selectFrom('runs').select('player').where('id', '=', id).executeTakeFirst()) ??
      (await db.selectFrom('players').select('id as player').where('id', '=', id).executeTakeFirst()) ??
      (await db.selectFrom('seats').select('player').where('player', '=', id).limit(1).executeTakeFirst());
    const player = found?.player;
    if (!player) return null;
    await barPlayer(db, player);
    return { ...(await removePlayers(db, 'player', player)), player };
  });
}

/** The players who have this name or one that looks like it, or who have had it in a match. */
export async function findPlayers(db: Database, name: string): Promise<FoundPlayer[]> {
  const wanted = skeletonsOf(name);
  const everyone = await db
    .selectFrom('players')
    .select(['id', 'name'])
    .union(
      db
        .selectFrom('seats')
        .select(['player as id', 'name'])
        .where('player', 'is not', null)
        .$castTo<Player>(),
    )
    .orderBy('id')
    .execute();
  const count = async (table: 'runs' | 'seats', player: string) => {
    const counting = db.selectFrom(table).select(({ fn }) => fn.countAll<number>().as('rows'));
    return (await counting.where('player', '=', player).executeTakeFirstOrThrow()).rows;
  };
  const found: FoundPlayer[] = [];
  for (const { id, name } of everyone) {
    if (!skeletonsOf(name).some((skeleton) => wanted.includes(skeleton))) continue;
    found.push({
      player: id,
      name,
      tag: tagOf(id),
      runs: await count('runs', id),
      matches: await count('seats', id),
    });
  }
  return found;
}
