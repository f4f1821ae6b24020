import {
  type ColumnDataType,
  DEFAULT_MIGRATION_TABLE,
  type Kysely,
  type Migration,
  Migrator,
  sql,
} from 'kysely';
import { UnusableDatabase } from './errors.ts';
import { skeletonOf } from './names.ts';
import { settleStoredRatings } from './settle-stored-ratings.ts';
import { type Database, TABLE_NAMES } from './tables.ts';

/** A table that every version has, by which a database is known to be Stackglow's. */
export const MARKER_TABLE = 'barred_names';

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

/** Added columns may be null, so that a server of the version before can go on writing during an upgrade. */
async function addColumns(db: Kysely<unknown>, table: string, columns: Record<string, ColumnDataType>) {
  for (const [name, type] of Object.entries(columns))
    await db.schema.alterTable(table).addColumn(name, type).execute();
}

/** They run in the order of their names. Never change a released migration: add the next one. */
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
  '002-series-and-bars': {
    async up(db) {
      const [text, whole] = ['text', 'bigint'] as const;
      await addColumns(db, 'matches', { rounds: whole });
      await addColumns(db, 'seats', { place: whole, rating_before: whole, rating_after: whole });
      const corrected = { seat: whole, wins_before: whole, wins_after: whole };
      await createTable(db, 'rulings', { match: text, number: whole, after_round: whole, ...corrected });
      await createIndex(db, 'rulings', 'match');
      await createTable(db, 'removed_matches', { resumes_at: 'bigint?' });
      await createTable(db, 'barred_players', {});
      await createTable(db, 'write_probe', { filler: 'bytea' });
      await addColumns(db, 'barred_names', { skeleton: text });
      await createIndex(db, 'barred_names', 'skeleton');
      for (const { id } of await db.selectFrom('barred_names').select('id').execute()) {
        await db
          .updateTable('barred_names')
          .set({ skeleton: skeletonOf(id) })
          .where('id', '=', id)
          .execute();
      }
    },
  },
  '003-rating-uncertainty': {
    async up(db) {
      await addColumns(db, 'players', { deviation: 'double precision', met: 'text' });
      await db.schema
        .alterTable('players')
        .addColumn('settled', 'bigint', (column) => column.notNull().defaultTo(0))
        .execute();
      await createIndex(db, 'players', 'settled', 'rating', 'id', 'rounds');
      await addColumns(db, 'seats', { team: 'bigint', forfeited: 'bigint' });
      await settleStoredRatings(db);
    },
  },
  '004-venue': {
    async up(db) {
      const [text, whole] = ['text', 'bigint'] as const;
      await createTable(db, 'keys', { key: text });
      const reported = { seen: 'bigint?', status: 'text?', faults: text } as const;
      await createTable(db, 'cabinets', { name: text, paired: 'bigint?', ...reported, change: 'text?' });
      await createTable(db, 'pairing_codes', { name: text, expires: whole, cabinet: 'text?' });
      await createTable(db, 'cabinet_books', { cabinet: text, day: text, totals: text });
      await createIndex(db, 'cabinet_books', 'day');
      await createTable(db, 'cabinet_games', { cabinet: text });
      const played = { game: text, seat: whole, cabinet: text, serial: whole, date: whole, mode: text };
      await createTable(db, 'cabinet_scores', { ...played, name: text, mark: whole, removed: 'bigint?' });
      await createIndex(db, 'cabinet_scores', 'mode', 'mark');
      await db.schema
        .createIndex('cabinet_scores_by_day')
        .on('cabinet_scores')
        .columns(['mode', 'date'])
        .execute();
      await createIndex(db, 'cabinet_scores', 'removed');
      await createTable(db, 'versions', { version: text });
    },
  },
  '005-events': {
    async up(db) {
      const [text, whole] = ['text', 'bigint'] as const;
      await createTable(db, 'events', {
        date: whole,
        desk: text,
        length: whole,
        phase: text,
        listing: 'text?',
      });
      await createTable(db, 'event_entries', { event: text, number: whole, date: whole, entry: text });
      await createTable(db, 'event_logos', { type: text, file: 'bytea' });
      await createIndex(db, 'events', 'phase', 'date');
      await createIndex(db, 'event_entries', 'event', 'number');
    },
  },
};

/** Tables of these names in a database that Stackglow has not set up belong to something else. */
const RESERVED_NAMES = [...TABLE_NAMES, 'write_probe', 'keys'];

async function refuseForeignTables(db: Database, schema?: string): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const names = tables.filter((table) => table.schema === schema).map(({ name }) => name);
  if (names.includes(MARKER_TABLE)) return;
  let foreign = names.find((name) => RESERVED_NAMES.includes(name));
  if (!foreign && names.includes(DEFAULT_MIGRATION_TABLE)) {
    const first = Object.keys(MIGRATIONS)[0];
    const { rows } = await sql<{
      name: string;
    }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
    if (rows.length > 0 && !rows.some(({ name }) => name === first)) foreign = DEFAULT_MIGRATION_TABLE;
  }
  if (foreign) {
    throw new UnusableDatabase(
      `it has another program's table "${foreign}". Give Stackglow a database of its own`,
    );
  }
}

/**
 * Brings a database up to date in one transaction, which other processes wait for. Postgres needs its `schema`,
 * or Kysely takes the migration tables of any other schema for ours.
 */
export async function migrate(db: Database, schema?: string, migrations = MIGRATIONS): Promise<void> {
  await refuseForeignTables(db, schema);
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db, provider, migrationTableSchema: schema }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new UnusableDatabase('a newer Stackglow has written it. Upgrade this one');
  }
  if (error) throw error;
}
