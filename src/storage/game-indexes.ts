import type { IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { MODES } from '../game/index.ts';
import { type Category, markOf, type NewRecord, RecordSchema } from './records.ts';

// The indexes of the history, by which a screen reads only the rows that it shows.

export function categoryKeyOf({ mode, rules, goal, difficulty }: Category): string {
  return [mode, rules, goal, difficulty].join(' ');
}

/** A record as it is stored. An index leaves out a row that lacks one of its keys. */
export function rowOf<Stored extends NewRecord>(
  record: Stored,
): Stored & { category?: string; rank?: number } {
  const mark = markOf(record);
  return {
    ...record,
    ...(record.ranked && { category: categoryKeyOf(record) }),
    ...(mark !== null && { rank: MODES[record.mode].rankedBy === 'time' ? mark : -mark }),
  };
}

/** Brings the games of the database's first version up to date. Rows that do not validate stay as they are. */
export async function addGameIndexes(
  upgrade: IDBPTransaction<unknown, string[], 'versionchange'>,
): Promise<void> {
  const games = upgrade.objectStore('games');
  for (const row of await games.getAll()) {
    // A failed write aborts the whole upgrade, which is what gets reported.
    if (v.is(RecordSchema, row) && row.ranked) games.put(rowOf(row)).catch(() => {});
  }
  games.createIndex('byDate', 'date');
  games.createIndex('byCategory', ['category', 'date']);
  games.createIndex('byRank', ['category', 'rank', 'date']);
}
