// The operator's commands. Each works beside a running server.
import { existsSync, statSync } from 'node:fs';
import { copyFile, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { copyDatabase } from './database/copy.ts';
import { allowName, removeEntry, removeName } from './database/moderation.ts';
import { fileOf, openDatabase, openFile, placeOf, type StorageOptions } from './database/open.ts';
import type { Database } from './database/tables.ts';
import { causeOf } from './log.ts';

async function using<T>(opening: Promise<Database>, work: (db: Database) => Promise<T>): Promise<T> {
  const db = await opening;
  return work(db).finally(() => db.destroy());
}

/** A mistyped `--data` must not look like an empty database. */
async function openExisting(options: StorageOptions): Promise<Database> {
  if (!options.database && !existsSync(fileOf(options))) throw new Error('there is no database there');
  return openDatabase(options);
}

function failing(what: string): (error: unknown) => never {
  return (error) => {
    throw new Error(`Cannot ${what}: ${causeOf(error)}`);
  };
}

export async function backup(file: string, options: StorageOptions): Promise<void> {
  if (existsSync(file)) throw new Error(`Cannot back up to ${file}: it exists already`);
  // Under another name until it is whole.
  const partial = `${file}.${process.pid}.partial`;
  try {
    const rows = await using(openExisting(options), (source) =>
      using(openFile(partial, 'delete'), (target) => copyDatabase(source, target)),
    ).catch(failing(`back up ${placeOf(options)} to ${file}`));
    await rename(partial, file);
    console.log(`Backed up ${rows} rows to ${file}`);
  } finally {
    await rm(partial, { force: true }).catch(() => {});
  }
}

/** Any other file would be taken for an empty database. */
async function checkBackup(file: string): Promise<void> {
  if (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) {
    throw new Error(
      "it is a server's own file, with a part in the log beside it. Copy it with `stackglow backup`",
    );
  }
  const handle = await open(file);
  const { buffer } = await handle.read().finally(() => handle.close());
  if (!buffer.includes('SQLite format 3') || !buffer.includes('kysely_migration')) {
    throw new Error('it is not a Stackglow backup');
  }
}

export async function restore(file: string, options: StorageOptions): Promise<void> {
  // An old backup is migrated as it opens, so a copy is opened.
  const folder = await mkdtemp(join(tmpdir(), 'stackglow-'));
  const copy = join(folder, 'backup.db');
  try {
    await checkBackup(file).catch(failing(`restore ${file}`));
    await copyFile(file, copy);
    const rows = await using(openFile(copy, 'delete'), (source) =>
      using(openDatabase(options), (target) => copyDatabase(source, target)),
    ).catch(failing(`restore ${file} into ${placeOf(options)}`));
    console.log(`Restored ${rows} rows into ${placeOf(options)}`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function remove({
  entry,
  name,
  ...options
}: StorageOptions & { entry?: string; name?: string }) {
  if (!entry && !name) throw new Error('Say what to remove, with --entry ID or --name NAME');
  const { runs, matches } = await using(openExisting(options), (db) =>
    name ? removeName(db, name) : removeEntry(db, entry ?? ''),
  ).catch(failing(`remove from ${placeOf(options)}`));
  if (entry && runs + matches === 0) throw new Error(`No run or match has the id ${entry}`);
  console.log(JSON.stringify({ runs, matches, barred: name }));
}

export async function allow(name: string, options: StorageOptions): Promise<void> {
  const opening = openExisting(options);
  const allowed = await using(opening, (db) => allowName(db, name)).catch(
    failing(`change ${placeOf(options)}`),
  );
  if (!allowed) throw new Error(`The name ${name} is not barred`);
  console.log(`The name ${name} is allowed again`);
}
