import { randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Refusal } from '../refusal.ts';
import type { Database, Tables } from './tables.ts';

export const ENTRY_ID = /^[0-9a-f]{20}$/;

/** The row of a replay file. Its id cannot be guessed, so only a match's players find it. */
export async function replayRow(file: string): Promise<Tables['replays']> {
  return { id: randomBytes(10).toString('hex'), file: await promisify(gzip)(file) };
}

export async function replayFile(db: Database, id: string): Promise<Buffer> {
  const query = db.selectFrom('replays').select('file').where('id', '=', id);
  const row = ENTRY_ID.test(id) ? await query.executeTakeFirst() : undefined;
  if (!row) throw new Refusal('noEntry', 'No run or match has this id');
  return promisify(gunzip)(row.file);
}
