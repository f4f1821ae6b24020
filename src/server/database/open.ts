import { mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import envPaths from 'env-paths';
import { Kysely } from 'kysely';
import { withoutPassword } from '../addresses.ts';
import { migrate } from './migrations.ts';
import { SqliteDriver, sqliteDialect } from './sqlite.ts';
import type { Journal } from './sqlite-worker.ts';
import type { Database, Tables } from './tables.ts';

/** The flags `--data` and `--database`. */
export interface StorageOptions {
  data?: string;
  database?: string;
}

export function fileOf({ data }: StorageOptions): string {
  return resolve(data ?? envPaths('stackglow', { suffix: '' }).data, 'stackglow.db');
}

/** Where results are kept, without any password. */
export function locationOf(options: StorageOptions): string {
  return options.database ? withoutPassword(options.database) : fileOf(options);
}

export async function openFile(file: string, journal: Journal): Promise<Database> {
  await mkdir(dirname(file), { recursive: true });
  const driver = new SqliteDriver(file, journal);
  const db = new Kysely<Tables>({ dialect: sqliteDialect(driver) });
  await migrate(db).catch(async (error) => {
    // Kysely does not destroy a driver that failed to start, which would leave its thread running.
    await driver.destroy();
    throw error;
  });
  return db;
}

/** Opens the database and brings it up to date. A server gives `useTimeoutMs`, its limit for each use of Postgres. */
export async function openDatabase(options: StorageOptions, useTimeoutMs?: number): Promise<Database> {
  if (!options.database) return openFile(fileOf(options), 'wal');
  return (await import('./postgres.ts')).openPostgres(options.database, useTimeoutMs);
}
