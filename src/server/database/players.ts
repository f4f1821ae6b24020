import { createHash } from 'node:crypto';
import { Refusal } from '../refusal.ts';
import type { Database } from './tables.ts';

const FIRST_RATING = 1500;

export interface Player {
  id: string;
  name: string;
}

/** A secret is 128 random bits, so a plain hash is enough to keep it from whoever reads the database. */
export function playerIdOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex').slice(0, 24);
}

export function tagOf(playerId: string): string {
  return playerId.slice(0, 4);
}

/** The same for names that differ only in case, width, spaces or marks that do not show. */
export function keyOfName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}

export async function refuseBarred(db: Database, names: string[]): Promise<void> {
  const barred = db.selectFrom('barred_names').select('id').where('id', 'in', names.map(keyOfName));
  if (await barred.executeTakeFirst()) throw new Refusal('barred', 'The operator has removed this name');
}

/** Notes a player's present name, and returns their rating. It locks their row until the transaction ends. */
export async function greet(db: Database, { id, name }: Player): Promise<number> {
  const named = { name, name_key: keyOfName(name) };
  const { rating } = await db
    .insertInto('players')
    .values({ id, ...named, rating: FIRST_RATING, rounds: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(named))
    .returning('rating')
    .executeTakeFirstOrThrow();
  return rating;
}
