import { type MatchMode, readReplay, writeReplay } from '../../game/index.ts';
import type { MatchRow, Page, RatingChange, Ruling } from '../../net/index.ts';
import { botOpponent } from '../rating.ts';
import { Refusal } from '../refusal.ts';
import { areBarred, type NamedPlayer } from './bars.ts';
import { keyOfName } from './names.ts';
import { pageOf, spanOf } from './paging.ts';
import { rateAgainstBot, rateRounds } from './ratings.ts';
import { saveReplay } from './replays.ts';
import type { Database, Tables, Transaction } from './tables.ts';

interface SeatRecord extends NamedPlayer {
  wins: number;
  place: number;
  team?: number | null;
  forfeited?: boolean;
  /** Only the queue's bot has one, in seat 1. */
  botRating?: number;
}

export interface RoundOfMatch {
  /** A seat of the winning side, or null for a draw. */
  winner: number | null;
  /** A rated round is between seats 0 and 1. */
  rated: boolean;
  /** The round in which a match was given up is rated as all that its winner still needed. */
  countsAs?: number;
}

/** A match as far as it has been played. Its seats, rounds and rulings only ever grow. */
export interface MatchRecord {
  id: string;
  date: number;
  mode: MatchMode;
  seats: SeatRecord[];
  rounds: RoundOfMatch[];
  rulings: Ruling[];
  replay: string;
}

export interface StoredMatch {
  id: string;
  /** Of seats 0 and 1, from before the first rated round to after the last. It is empty until a round is rated. */
  ratings: RatingChange[];
}

const ANONYMOUS: NamedPlayer = { name: '?', player: null };

/** Somebody who is barred during a series must not cost the others their match, so that seat is stored unnamed. */
async function withoutBarred(db: Database, match: MatchRecord): Promise<MatchRecord> {
  const barred = await areBarred(db, match.seats);
  if (!barred.includes(true)) return match;
  const replay = readReplay(Buffer.from(match.replay));
  // The replay of a very long series has only its latest rounds, and so perhaps only some of the seats.
  const isHidden = (name: string, well: number) =>
    replay.names.length === barred.length
      ? barred[well]
      : match.seats.some((seat, n) => barred[n] && seat.name === name);
  const names = replay.names.map((name, well) => (isHidden(name, well) ? ANONYMOUS.name : name));
  const seats = match.seats.map((seat, n) => (barred[n] ? { ...seat, ...ANONYMOUS } : seat));
  return { ...match, seats, replay: writeReplay({ ...replay, names }) };
}

/** Locks the match's row, which is made if need be, and returns how many of its rounds were saved before. */
async function lockMatch(db: Transaction, { id, date, mode }: MatchRecord): Promise<number> {
  const removed = await db.selectFrom('removed_matches').selectAll().where('id', '=', id).executeTakeFirst();
  if (removed?.resumes_at === null) throw new Refusal('noEntry', 'The operator has removed this match');
  const { rounds } = await db
    .insertInto('matches')
    .values({ id, date, mode, rounds: removed?.resumes_at ?? 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ date }))
    .returning('rounds')
    .executeTakeFirstOrThrow();
  return rounds ?? 0;
}

async function saveScore(db: Transaction, { id, date, seats, rounds, rulings }: MatchRecord): Promise<void> {
  await db.updateTable('matches').set({ rounds: rounds.length }).where('id', '=', id).execute();
  const seatRows = seats.map(({ player, name, wins, place, team, forfeited }, seat) => {
    return {
      id: `${id}/${seat}`,
      match: id,
      seat,
      date,
      player,
      name,
      name_key: keyOfName(name),
      wins,
      place,
      team,
      forfeited: forfeited ? 1 : 0,
    };
  });
  await db
    .insertInto('seats')
    .values(seatRows)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet(({ ref }) => ({
        date,
        player: ref('excluded.player'),
        name: ref('excluded.name'),
        name_key: ref('excluded.name_key'),
        wins: ref('excluded.wins'),
        place: ref('excluded.place'),
        forfeited: ref('excluded.forfeited'),
      })),
    )
    .execute();
  if (rulings.length === 0) return;
  const rulingRows = rulings.map(({ afterRound, seat, from, to }, number) => {
    const wins = { wins_before: from, wins_after: to };
    return { id: `${id}/${number}`, match: id, number, after_round: afterRound, seat, ...wins };
  });
  await db
    .insertInto('rulings')
    .values(rulingRows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The changes of seats 0 and 1, if they hold two different people, or a person and a bot that has a rating. */
async function rate(
  db: Transaction,
  { id, seats }: MatchRecord,
  winners: (number | null)[],
): Promise<RatingChange[]> {
  const players = seats.slice(0, 2).flatMap(({ player, name }) => (player ? [{ id: player, name }] : []));
  const { botRating } = seats[1];
  if (botRating && players.length === 1)
    return [await rateAgainstBot(db, players[0], botOpponent(id, botRating), winners)];
  return players.length === 2 && players[0].id !== players[1].id ? rateRounds(db, players, winners) : [];
}

/** Moves the ratings by the rounds from `firstRound` on. */
async function rateNewRounds(db: Transaction, match: MatchRecord, firstRound: number) {
  const { id, rounds } = match;
  const winners = rounds
    .slice(firstRound)
    .flatMap(({ winner, rated, countsAs = 1 }) => Array<number | null>(rated ? countsAs : 0).fill(winner));
  if (winners.length === 0) return;
  for (const [seat, { before, after }] of (await rate(db, match, winners)).entries()) {
    await db
      .updateTable('seats')
      .set(({ fn, val }) => ({
        rating_before: fn.coalesce('rating_before', val(before)),
        rating_after: after,
      }))
      .where('id', '=', `${id}/${seat}`)
      .execute();
  }
}

/** Saves a match in place of its earlier state. Each round is rated once, however often it is saved. */
export async function saveMatch(
  db: Transaction,
  record: MatchRecord,
): Promise<StoredMatch & { isNew: boolean }> {
  const match = await withoutBarred(db, record);
  const { id } = match;
  const savedRounds = await lockMatch(db, match);
  if (match.rounds.length >= savedRounds) {
    await saveScore(db, match);
    await saveReplay(db, id, match.replay);
    await rateNewRounds(db, match, savedRounds);
  }
  const seats = await db.selectFrom('seats').selectAll().where('match', '=', id).orderBy('seat').execute();
  const ratings = seats.flatMap(({ rating_before: before, rating_after: after }) =>
    before === null || after === null ? [] : [{ before, after }],
  );
  return { id, ratings, isNew: savedRounds === 0 && match.rounds.length > 0 };
}

function rulingOf({ after_round, seat, wins_before, wins_after }: Tables['rulings']): Ruling {
  return { afterRound: after_round, seat, from: wins_before, to: wins_after };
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
  const ids = found.map(({ match }) => match);
  const allSeats = await db
    .selectFrom('seats')
    .innerJoin('matches', 'matches.id', 'seats.match')
    .select(['match', 'mode', 'player', 'name', 'wins', 'place', 'team', 'forfeited'])
    .where('match', 'in', ids)
    .orderBy('seat')
    .execute();
  const allRulings = await db
    .selectFrom('rulings')
    .selectAll()
    .where('match', 'in', ids)
    .orderBy('number')
    .execute();
  const rows = found.flatMap(({ match: id, date }) => {
    const seated = allSeats.filter(({ match }) => match === id);
    // The operator may have removed the match since the first query.
    if (seated.length === 0) return [];
    const placeByWins = (wins: number) => 1 + seated.filter((other) => other.wins > wins).length;
    const seats = seated.map(({ player, name, wins, place, team, forfeited }) => {
      return {
        name,
        wins,
        place: place ?? placeByWins(wins),
        own: player === asker,
        team,
        forfeited: forfeited === 1,
      };
    });
    const rulings = allRulings.filter(({ match }) => match === id).map(rulingOf);
    return [{ id, date, mode: seated[0].mode, seats, rulings }];
  });
  return pageOf(rows, null);
}
