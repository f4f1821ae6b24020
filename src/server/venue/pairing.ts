import { randomInt } from 'node:crypto';
import { validate } from '../../game/index.ts';
import { PAIRING_CODE_LENGTH, PAIRING_CODE_LIFE_MS, type PairingCode } from '../../net/arcade/venue.ts';
import { NameSchema } from '../../net/index.ts';
import type { Database, Transaction } from '../database/tables.ts';
import { touchTables } from './scores.ts';

/** The code pairs one cabinet, under this name. It takes the place of an earlier code for the same name. */
export async function createPairingCode(db: Database, typedName: string, now: number): Promise<PairingCode> {
  const name = validate(NameSchema, typedName);
  await db
    .deleteFrom('pairing_codes')
    .where(({ eb, or }) => or([eb('expires', '<=', now), eb('name', '=', name)]))
    .execute();
  for (;;) {
    const code = String(randomInt(10 ** PAIRING_CODE_LENGTH)).padStart(PAIRING_CODE_LENGTH, '0');
    const isFree = await db
      .insertInto('pairing_codes')
      .values({ id: code, name, expires: now + PAIRING_CODE_LIFE_MS })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (isFree) return { code, name, expiresIn: PAIRING_CODE_LIFE_MS };
  }
}

/** The codes that still wait for a cabinet. */
export async function readPairingCodes(db: Database, now: number): Promise<PairingCode[]> {
  const open = db
    .selectFrom('pairing_codes')
    .selectAll()
    .where('cabinet', 'is', null)
    .where('expires', '>', now);
  const rows = await open.orderBy('expires').execute();
  return rows.map(({ id, name, expires }) => ({ code: id, name, expiresIn: expires - now }));
}

/**
 * Returns the cabinet's name, or null if the code is wrong, old or another's. The same cabinet may use a code again,
 * since its answer may have been lost. One that was paired before keeps its scores and books.
 */
export async function pairCabinet(
  db: Transaction,
  id: string,
  code: string,
  now: number,
): Promise<string | null> {
  const taken = await db
    .updateTable('pairing_codes')
    .set({ cabinet: id })
    .where('id', '=', code)
    .where('expires', '>', now)
    .where(({ eb, or }) => or([eb('cabinet', 'is', null), eb('cabinet', '=', id)]))
    .returning('name')
    .executeTakeFirst();
  if (!taken) return null;
  const pairing = { name: taken.name, paired: now };
  await db
    .insertInto('cabinets')
    .values({ id, ...pairing, faults: '[]' })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(pairing))
    .execute();
  await touchTables(db);
  return taken.name;
}

/** The cabinet's code is deleted too, or it could pair itself again. */
export async function unpairCabinet(db: Transaction, id: string): Promise<void> {
  await db.updateTable('cabinets').set({ paired: null, change: null }).where('id', '=', id).execute();
  await db.deleteFrom('pairing_codes').where('cabinet', '=', id).execute();
}
