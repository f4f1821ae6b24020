import { type ColumnDataType, type Kysely, type Migration, Migrator } from 'kysely';
import { Unusable } from './unusable.ts';

type Columns = Record<string, ColumnDataType | `${ColumnDataType}?`>;

/** A column may be null where its type ends in `?`. */
async function createTable(db: Kysely<unknown>, name: string, columns: Columns): Promise<void> {
  let table = db.schema.createTable(name).addColumn('id', 'text', (column) => column.primaryKey());
  for (const [column, type] of Object.entries(columns)) {
    const bare = type.replace('?', '') as ColumnDataType;
    table = table.addColumn(column, bare, (made) => (type === bare ? made.notNull() : made));
  }
  await table.execute();
}

async function createIndex(db: Kysely<unknown>, table: string, ...columns: string[]): Promise<void> {
  await db.schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
}

/** In order of their names. A released one never changes: add the next. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-results': {
    async up(db) {
      const [text, whole] = ['text', 'bigint'] as const;
      const named = { name: text, name_key: text };
      const marked = { player: text, mode: text, date: whole, mark: whole };
      await createTable(db, 'players', { ...named, rating: 'double precision', rounds: whole });
      await createTable(db, 'runs', { ...marked, time: whole, score: whole, lines: whole, pieces: whole });
      await createTable(db, 'bests', { ...marked, period: text, since: whole, run: text });
      await createTable(db, 'matches', { date: whole, mode: text });
      const seated = { match: text, seat: whole, date: whole, player: 'text?', wins: whole } as const;
      await createTable(db, 'seats', { ...seated, ...named });
      // SQLite has no such type, and stores bytes in it as they are.
      await createTable(db, 'replays', { file: 'bytea' });
      await createTable(db, 'barred_names', {});
      await createIndex(db, 'players', 'rating', 'id', 'rounds');
      await createIndex(db, 'runs', 'player', 'mode', 'mark');
      await createIndex(db, 'bests', 'mode', 'period', 'since', 'mark', 'date', 'run');
      await createIndex(db, 'seats', 'player', 'date');
      await createIndex(db, 'seats', 'match');
    },
  },
};

/** Brings a database up to date in one transaction, which other processes wait for. */
export async function migrate<Schema>(db: Kysely<Schema>, migrations = MIGRATIONS): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Unusable('a newer Stackglow has written it. Upgrade this one');
  }
  if (error) throw error;
}
