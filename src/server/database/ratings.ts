import type { Page, RatingChange, RatingRow, ShownRating } from '../../net/index.ts';
import { asOpponent, FIRST_RATING, isSettled, type Opponent, type Rating, rateRound } from '../rating.ts';
import { pageOf, spanOf } from './paging.ts';
import { type Player, ratingIn, savePlayer, tagOf } from './players.ts';
import type { Database, Tables, Transaction } from './tables.ts';

/** Each round's winner, as seat 0, seat 1 or nobody. */
type Winners = readonly (number | null)[];

function scoreOf(seat: number, winner: number | null): number {
  return winner === null ? 0.5 : Number(winner === seat);
}

/** Returns the change in whole points. */
async function saveRating(
  db: Transaction,
  id: string,
  before: Rating,
  after: Rating,
  rounds: number,
): Promise<RatingChange> {
  const { rating, deviation, met } = after;
  const columns = { rating, deviation, met: met.join(' '), settled: Number(isSettled(after)) };
  await db
    .updateTable('players')
    .set((row) => ({ ...columns, rounds: row('rounds', '+', rounds) }))
    .where('id', '=', id)
    .execute();
  return { before: Math.round(before.rating), after: Math.round(rating) };
}

/** Rates rounds between two players, and returns each one's change. */
export async function rateRounds(
  db: Transaction,
  players: Player[],
  winners: Winners,
): Promise<RatingChange[]> {
  const before: Rating[] = [];
  // Rows are locked in the order of their ids, so that two transactions cannot wait for each other.
  for (const seat of players[0].id < players[1].id ? [0, 1] : [1, 0])
    before[seat] = await savePlayer(db, players[seat]);
  let after = before;
  for (const winner of winners) {
    const opponents = after.map((rating, seat) => asOpponent(players[seat].id, rating));
    after = after.map((rating, seat) => rateRound(rating, opponents[1 - seat], scoreOf(seat, winner)));
  }
  const changes: RatingChange[] = [];
  for (const [seat, { id }] of players.entries())
    changes.push(await saveRating(db, id, before[seat], after[seat], winners.length));
  return changes;
}

/** Rates the rounds of a player in seat 0 against a bot in seat 1. */
export async function rateAgainstBot(
  db: Transaction,
  player: Player,
  bot: Opponent,
  winners: Winners,
): Promise<RatingChange> {
  const before = await savePlayer(db, player);
  const after = winners.reduce(
    (rating: Rating, winner) => rateRound(rating, bot, scoreOf(0, winner)),
    before,
  );
  return saveRating(db, player.id, before, after, winners.length);
}

function shown(own: Rating): ShownRating {
  const [rating, deviation] = [own.rating, own.deviation].map(Math.round);
  return { rating, deviation, provisional: !isSettled(own), settledOpponents: own.met.length };
}

/** A player who has none yet gets the first rating. */
export async function readRating(db: Database, id: string): Promise<ShownRating> {
  const row = await db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();
  return shown(row ? ratingIn(row) : FIRST_RATING);
}

const rated = (db: Database) => db.selectFrom('players').where('rounds', '>', 0);

function rowOf(player: Tables['players'], rank: number): RatingRow {
  const { id, name, rounds } = player;
  return { rank, name, tag: tagOf(id), ...shown(ratingIn(player)), rounds };
}

async function ownRow(db: Database, id: string): Promise<RatingRow | null> {
  const player = await rated(db).selectAll().where('id', '=', id).executeTakeFirst();
  if (!player) return null;
  const { ahead } = await rated(db)
    .select(({ fn }) => fn.countAll<number>().as('ahead'))
    .where(({ eb, refTuple, tuple }) =>
      eb(refTuple('settled', 'rating', 'id'), '>', tuple(player.settled, player.rating, id)),
    )
    .executeTakeFirstOrThrow();
  return rowOf(player, ahead + 1);
}

/** Provisional ratings come after all settled ones. */
export async function readRatings(
  db: Database,
  page: number,
  asker: string | null,
): Promise<Page<RatingRow>> {
  const { offset, limit } = spanOf(page);
  const inOrder = rated(db)
    .selectAll()
    .orderBy('settled', 'desc')
    .orderBy('rating', 'desc')
    .orderBy('id', 'desc');
  const players = await inOrder.limit(limit).offset(offset).execute();
  const rows = players.map((player, n) => rowOf(player, offset + n + 1));
  return pageOf(rows, asker ? await ownRow(db, asker) : null);
}
