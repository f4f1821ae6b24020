// Which names and players the operator has barred.
import { Refusal } from '../refusal.ts';
import { keyOfName, skeletonOf, skeletonsOf } from './names.ts';
import type { Database } from './tables.ts';

/** `player` is null for a bot, and for a client that gave no secret. */
export interface NamedPlayer {
  name: string;
  player: string | null;
}

/** Whether a player already has a result under this name. */
async function isKnownAs(db: Database, { name, player }: NamedPlayer): Promise<boolean> {
  if (!player) return false;
  const key = keyOfName(name);
  const ranked = db.selectFrom('players').select('id').where('id', '=', player).where('name_key', '=', key);
  const seated = db.selectFrom('seats').select('id').where('player', '=', player).where('name_key', '=', key);
  return Boolean((await ranked.executeTakeFirst()) ?? (await seated.limit(1).executeTakeFirst()));
}

/**
 * Whether each of them is barred, as a player or by name. A name that only looks like a barred one is barred too,
 * except for those who already played under it: they may be the very players whom the barred name imitated.
 */
export async function areBarred(db: Database, people: NamedPlayer[]): Promise<boolean[]> {
  const keys = people.map(({ name }) => keyOfName(name));
  const skeletons = people.map(({ name }) => skeletonsOf(name));
  const names = await db
    .selectFrom('barred_names')
    .selectAll()
    .where(({ eb, or }) => or([eb('id', 'in', keys), eb('skeleton', 'in', skeletons.flat())]))
    .execute();
  const ids = people.map(({ player }) => player ?? '');
  const players = await db.selectFrom('barred_players').select('id').where('id', 'in', ids).execute();
  const barred: boolean[] = [];
  for (const [n, person] of people.entries()) {
    const isListed = names.some(({ id }) => id === keys[n]) || players.some(({ id }) => id === ids[n]);
    const looksListed = names.some(({ skeleton }) => skeleton !== null && skeletons[n].includes(skeleton));
    barred.push(isListed || (looksListed && !(await isKnownAs(db, person))));
  }
  return barred;
}

export function barredRefusal(): Refusal {
  return new Refusal('barred', 'The operator has removed this name or player');
}

export async function refuseBarred(db: Database, person: NamedPlayer): Promise<void> {
  if ((await areBarred(db, [person]))[0]) throw barredRefusal();
}

export async function barName(db: Database, name: string): Promise<void> {
  const id = keyOfName(name);
  await db
    .insertInto('barred_names')
    .values({ id, skeleton: skeletonOf(id) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function barPlayer(db: Database, id: string): Promise<void> {
  await db
    .insertInto('barred_players')
    .values({ id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function listBars(db: Database): Promise<{ names: string[]; players: string[] }> {
  const idsOf = async (table: 'barred_names' | 'barred_players') =>
    (await db.selectFrom(table).select('id').orderBy('id').execute()).map(({ id }) => id);
  return { names: await idsOf('barred_names'), players: await idsOf('barred_players') };
}

/** False if the name was not barred. */
export async function allowName(db: Database, name: string): Promise<boolean> {
  const lifted = await db.deleteFrom('barred_names').where('id', '=', keyOfName(name)).executeTakeFirst();
  return lifted.numDeletedRows > 0;
}

/** False if the player was not barred. */
export async function allowPlayer(db: Database, id: string): Promise<boolean> {
  const lifted = await db.deleteFrom('barred_players').where('id', '=', id).executeTakeFirst();
  return lifted.numDeletedRows > 0;
}
