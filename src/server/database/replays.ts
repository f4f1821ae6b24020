import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Refusal } from '../refusal.ts';
import { ENTRY_ID } from './entry-id.ts';
import type { Database } from './tables.ts';

/** Stores the replay of a run or a match, in place of any earlier one. */
export async function saveReplay(db: Database, id: string, text: string): Promise<void> {
  await db
    .insertInto('replays')
    .values({ id, file: await promisify(gzip)(text) })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet(({ ref }) => ({ file: ref('excluded.file') })),
    )
    .execute();
}

export async function readReplayFile(db: Database, id: string): Promise<Buffer> {
  const query = db.selectFrom('replays').select('file').where('id', '=', id);
  const row = ENTRY_ID.test(id) ? await query.executeTakeFirst() : undefined;
  if (!row) throw new Refusal('noEntry', 'No run or match has this id');
  return promisify(gunzip)(row.file);
}
