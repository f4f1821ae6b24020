import { mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import envPaths from 'env-paths';
import { Kysely } from 'kysely';
import { withoutPassword } from '../addresses.ts';
import { migrate } from './migrations.ts';
import { type Journal, sqliteDialect } from './sqlite.ts';
import type { Database, Tables } from './tables.ts';

/** The flags `--data` and `--database`. */
export interface StorageOptions {
  data?: string;
  database?: string;
}

export function fileOf({ data }: StorageOptions): string {
  return resolve(data ?? envPaths('stackglow', { suffix: '' }).data, 'stackglow.db');
}

/** Where results are kept, fit to be shown. */
export function placeOf(options: StorageOptions): string {
  return options.database ? withoutPassword(options.database) : fileOf(options);
}

export async function openFile(file: string, journal: Journal): Promise<Database> {
  await mkdir(dirname(file), { recursive: true });
  const dialect = sqliteDialect(file, journal);
  const driver = dialect.createDriver();
  const db = new Kysely<Tables>({ dialect: { ...dialect, createDriver: () => driver } });
  await migrate(db).catch(async (error) => {
    // Kysely does not destroy a driver that failed to start, which would leave its thread running.
    await driver.destroy();
    throw error;
  });
  return db;
}

/** Opens the database and brings it up to date. After that, Postgres has `useTimeoutMs` milliseconds for each use. */
export async function openDatabase(options: StorageOptions, useTimeoutMs?: number): Promise<Database> {
  if (!options.database) return openFile(fileOf(options), 'wal');
  const { postgresDialect } = await import('./postgres.ts');
  const unhurried = new Kysely<Tables>({ dialect: postgresDialect(options.database) });
  await migrate(unhurried).finally(() => unhurried.destroy());
  return new Kysely<Tables>({ dialect: postgresDialect(options.database, useTimeoutMs) });
}
