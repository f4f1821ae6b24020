import type { Page, RatingChange, RatingRow } from '../../net/index.ts';
import { pageOf, spanOf } from './paging.ts';
import { type Player, savePlayer, tagOf } from './players.ts';
import type { Database, Tables, Transaction } from './tables.ts';

/** The most that one round moves a rating. */
const ELO_STEP = 32;

/** What the first of two players gains over rounds won by seat 0, seat 1 or nobody. The second loses as much. */
export function eloGain(first: number, second: number, winners: (number | null)[]): number {
  let gain = 0;
  for (const winner of winners) {
    const expected = 1 / (1 + 10 ** ((second - first - 2 * gain) / 400));
    gain += ELO_STEP * ((winner === null ? 0.5 : 1 - winner) - expected);
  }
  return gain;
}

/** Rates rounds between two players, and returns each one's change in whole points. */
export async function rateRounds(
  db: Transaction,
  players: Player[],
  winners: (number | null)[],
): Promise<RatingChange[]> {
  const ratings: number[] = [];
  // Rows are locked in the order of their ids, so that two transactions cannot wait for each other.
  for (const seat of players[0].id < players[1].id ? [0, 1] : [1, 0])
    ratings[seat] = await savePlayer(db, players[seat]);
  const gain = eloGain(ratings[0], ratings[1], winners);
  const changes: RatingChange[] = [];
  for (const [seat, { id }] of players.entries()) {
    const before = ratings[seat];
    const rating = seat === 0 ? before + gain : before - gain;
    await db
      .updateTable('players')
      .set((row) => ({ rating, rounds: row('rounds', '+', winners.length) }))
      .where('id', '=', id)
      .execute();
    changes.push({ before: Math.round(before), after: Math.round(rating) });
  }
  return changes;
}

const rated = (db: Database) => db.selectFrom('players').where('rounds', '>', 0);

function rowOf({ id, name, rating, rounds }: Tables['players'], rank: number): RatingRow {
  return { rank, name, tag: tagOf(id), rating: Math.round(rating), rounds };
}

async function ownRow(db: Database, id: string): Promise<RatingRow | null> {
  const player = await rated(db).selectAll().where('id', '=', id).executeTakeFirst();
  if (!player) return null;
  const { ahead } = await rated(db)
    .select(({ fn }) => fn.countAll<number>().as('ahead'))
    .where(({ eb, refTuple, tuple }) => eb(refTuple('rating', 'id'), '>', tuple(player.rating, id)))
    .executeTakeFirstOrThrow();
  return rowOf(player, ahead + 1);
}

export async function readRatings(
  db: Database,
  page: number,
  asker: string | null,
): Promise<Page<RatingRow>> {
  const { offset, limit } = spanOf(page);
  const inOrder = rated(db).selectAll().orderBy('rating', 'desc').orderBy('id', 'desc');
  const players = await inOrder.limit(limit).offset(offset).execute();
  const rows = players.map((player, n) => rowOf(player, offset + n + 1));
  return pageOf(rows, asker ? await ownRow(db, asker) : null);
}
