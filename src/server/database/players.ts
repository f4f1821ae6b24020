import { createHash } from 'node:crypto';
import { FIRST_RATING, type Rating } from '../rating.ts';
import { keyOfName } from './names.ts';
import type { Tables, Transaction } from './tables.ts';

export interface Player {
  id: string;
  name: string;
}

/** A secret is 128 random bits, so a plain hash is enough to keep it from whoever reads the database. */
export function playerIdOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex').slice(0, 24);
}

/** The digits that follow a name on the leaderboards. */
export function tagOf(playerId: string): string {
  return playerId.slice(0, 4);
}

type RatingColumns = Pick<Tables['players'], 'rating' | 'deviation' | 'met'>;

export function ratingIn({ rating, deviation, met }: RatingColumns): Rating {
  return { rating, deviation: deviation ?? FIRST_RATING.deviation, met: met ? met.split(' ') : [] };
}

/** Saves a player's present name, and returns their rating. Their row stays locked until the transaction ends. */
export async function savePlayer(db: Transaction, { id, name }: Player): Promise<Rating> {
  const named = { name, name_key: keyOfName(name) };
  const row = await db
    .insertInto('players')
    .values({ id, ...named, rating: FIRST_RATING.rating, rounds: 0, settled: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(named))
    .returning(['rating', 'deviation', 'met'])
    .executeTakeFirstOrThrow();
  return ratingIn(row);
}
