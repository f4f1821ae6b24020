import type { MatchMode } from '../../game/index.ts';
import type { MatchRow, Page, RatingChange } from '../../net/index.ts';
import { pageOf, spanOf } from './paging.ts';
import { greet, keyOfName, refuseBarred } from './players.ts';
import { rate } from './ratings.ts';
import { replayRow } from './replays.ts';
import type { Database } from './tables.ts';

export interface FinishedMatch {
  date: number;
  mode: MatchMode;
  /** `player` is null for a bot, and for a client that gave no secret. */
  seats: { player: string | null; name: string }[];
  /** The seat that won each round, or null for a draw. */
  winners: (number | null)[];
  replay: string;
}

export interface StoredMatch {
  id: string;
  /** By seat, and empty if the match was not rated. */
  ratings: RatingChange[];
}

export async function addMatch(
  db: Database,
  { date, mode, seats, winners, replay }: FinishedMatch,
): Promise<StoredMatch> {
  const file = await replayRow(replay);
  const { id } = file;
  const seatRows = seats.map(({ player, name }, seat) => {
    const wins = winners.filter((winner) => winner === seat).length;
    return { id: `${id}/${seat}`, match: id, seat, date, player, name, name_key: keyOfName(name), wins };
  });
  const players = seats.flatMap(({ player, name }) => (player ? [{ id: player, name, rating: 0 }] : []));
  const isRated = seats.length === 2 && players.length === 2 && players[0].id !== players[1].id;
  return db.transaction().execute(async (db) => {
    await refuseBarred(
      db,
      seats.map(({ name }) => name),
    );
    await db.insertInto('matches').values({ id, date, mode }).execute();
    await db.insertInto('seats').values(seatRows).execute();
    await db.insertInto('replays').values(file).execute();
    if (!isRated) return { id, ratings: [] };
    // Locks in one order cannot wait for each other.
    for (const player of players.toSorted((a, b) => a.id.localeCompare(b.id)))
      player.rating = await greet(db, player);
    return { id, ratings: await rate(db, players, winners) };
  });
}

/** One player's matches, the latest first. */
export async function readMatches(db: Database, page: number, asker: string | null): Promise<Page<MatchRow>> {
  const { offset, limit } = spanOf(page);
  const own = db
    .selectFrom('seats')
    .select(['match', 'date'])
    .distinct()
    .where('player', '=', asker ?? '');
  const found = await own.orderBy('date', 'desc').orderBy('match').limit(limit).offset(offset).execute();
  if (found.length === 0) return pageOf([], null);
  const seats = await db
    .selectFrom('seats')
    .innerJoin('matches', 'matches.id', 'seats.match')
    .select(['match', 'mode', 'player', 'name', 'wins'])
    .where(
      'match',
      'in',
      found.map(({ match }) => match),
    )
    .orderBy('seat')
    .execute();
  const rows = found.flatMap(({ match: id, date }) => {
    const seated = seats.filter(({ match }) => match === id);
    const shown = seated.map(({ player, name, wins }) => ({ name, wins, own: player === asker }));
    // The operator may have removed it since the first query.
    return seated.length > 0 ? [{ id, date, mode: seated[0].mode, seats: shown }] : [];
  });
  return pageOf(rows, null);
}
