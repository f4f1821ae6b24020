import { type Database, TABLE_NAMES } from './tables.ts';

/** The number is small because one row may hold a replay of megabytes. */
const ROWS_AT_ONCE = 200;

/** Copies a database, as of one moment, into an empty one of either kind. Returns the number of rows. */
export function copyDatabase(source: Database, target: Database): Promise<number> {
  const snapshot = source.transaction().setAccessMode('read only').setIsolationLevel('repeatable read');
  return snapshot.execute((source) =>
    target.transaction().execute(async (target) => {
      let copied = 0;
      for (const table of TABLE_NAMES) {
        if (await target.selectFrom(table).select('id').limit(1).executeTakeFirst()) {
          throw new Error('it already holds results. Use an empty database');
        }
        const inOrder = source.selectFrom(table).selectAll().orderBy('id').limit(ROWS_AT_ONCE);
        let rows = await inOrder.execute();
        while (rows.length > 0) {
          await target.insertInto(table).values(rows).execute();
          copied += rows.length;
          rows = await inOrder.where('id', '>', rows[rows.length - 1].id).execute();
        }
      }
      return copied;
    }),
  );
}
