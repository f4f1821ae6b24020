import { createHash } from 'node:crypto';
import { keyOfName } from './names.ts';
import type { Transaction } from './tables.ts';

const FIRST_RATING = 1500;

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

/** Saves a player's present name, and returns their rating. Their row stays locked until the transaction ends. */
export async function savePlayer(db: Transaction, { id, name }: Player): Promise<number> {
  const named = { name, name_key: keyOfName(name) };
  const { rating } = await db
    .insertInto('players')
    .values({ id, ...named, rating: FIRST_RATING, rounds: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(named))
    .returning('rating')
    .executeTakeFirstOrThrow();
  return rating;
}
