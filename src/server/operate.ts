// The operator's commands, of which the operator's page calls some too. Each works beside a running server.
import { existsSync, statSync } from 'node:fs';
import { copyFile, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Removed } from '../net/arcade/venue.ts';
import { allowName, allowPlayer } from './database/bars.ts';
import { copyDatabase } from './database/copy.ts';
import { explain } from './database/errors.ts';
import { findPlayers, removeEntry, removeName, removePlayer } from './database/moderation.ts';
import { fileOf, locationOf, openDatabase, openFile, type StorageOptions } from './database/open.ts';
import type { Database } from './database/tables.ts';
import { removeEvent } from './events/event-store.ts';
import { Refusal } from './refusal.ts';
import { readOperatorKey } from './venue/operator-key.ts';
import { createPairingCode } from './venue/pairing.ts';

/** Closes the database when the work is done. */
async function using<T>(opening: Promise<Database>, work: (db: Database) => Promise<T>): Promise<T> {
  const db = await opening;
  return work(db).finally(() => db.destroy());
}

/** A mistyped `--data` must not look like an empty database. */
async function openExisting(options: StorageOptions): Promise<Database> {
  if (!options.database && !existsSync(fileOf(options))) throw new Error('there is no database there');
  return openDatabase(options);
}

function rethrowAs(action: string): (error: unknown) => never {
  return (error) => {
    throw new Error(`Cannot ${action}: ${explain(error)}`);
  };
}

function inDatabase<T>(
  options: StorageOptions,
  verb: string,
  work: (db: Database) => Promise<T>,
): Promise<T> {
  return using(openExisting(options), work).catch(rethrowAs(`${verb} ${locationOf(options)}`));
}

/** Returns the number of rows. */
export async function backup(file: string, options: StorageOptions): Promise<number> {
  if (existsSync(file)) throw new Error(`Cannot back up to ${file}: it exists already`);
  // The copy has another name until it is whole.
  const partial = `${file}.${process.pid}.partial`;
  try {
    const rows = await using(openExisting(options), (source) =>
      using(openFile(partial, 'delete'), (target) => copyDatabase(source, target)),
    ).catch(rethrowAs(`back up ${locationOf(options)} to ${file}`));
    await rename(partial, file);
    return rows;
  } finally {
    await rm(partial, { force: true }).catch(() => {});
  }
}

/** SQLite would take an empty file, or another program's, for a database without results. */
async function checkBackup(file: string): Promise<void> {
  if (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) {
    throw new Error(
      "it is a server's own file, with a part in the log beside it. Copy it with `stackglow backup`",
    );
  }
  const handle = await open(file);
  const { buffer } = await handle.read({ buffer: Buffer.alloc(1_000_000) }).finally(() => handle.close());
  if (!buffer.includes('SQLite format 3') || !buffer.includes('kysely_migration')) {
    throw new Error('it is not a Stackglow backup');
  }
}

export async function restore(file: string, options: StorageOptions): Promise<void> {
  // An old backup is migrated as it opens, so a copy of it is opened.
  const folder = await mkdtemp(join(tmpdir(), 'stackglow-'));
  const copy = join(folder, 'backup.db');
  try {
    await checkBackup(file).catch(rethrowAs(`restore ${file}`));
    await copyFile(file, copy);
    const rows = await using(openFile(copy, 'delete'), (source) =>
      using(openDatabase(options), (target) => copyDatabase(source, target)),
    ).catch(rethrowAs(`restore ${file} into ${locationOf(options)}`));
    console.log(`Restored ${rows} rows into ${locationOf(options)}`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function printKey(options: StorageOptions & { new?: boolean }): Promise<void> {
  console.log(await inDatabase(options, 'read', (db) => readOperatorKey(db, { renew: options.new })));
}

export async function printPairingCode(name: string, options: StorageOptions): Promise<void> {
  const { code } = await inDatabase(options, 'change', (db) => createPairingCode(db, name, Date.now()));
  console.log(code);
}

export async function listPlayers(name: string, options: StorageOptions): Promise<void> {
  const players = await inDatabase(options, 'read', (db) => findPlayers(db, name));
  if (players.length === 0) throw new Error(`No player has a name like ${name}`);
  for (const player of players) console.log(JSON.stringify(player));
}

export interface RemoveOptions extends StorageOptions {
  entry?: string;
  name?: string;
  player?: string;
}

export async function remove({
  entry,
  name,
  player,
  ...options
}: RemoveOptions): Promise<Removed & { barred?: string }> {
  if (entry) {
    const removed = await inDatabase(options, 'remove from', (db) => removeEntry(db, entry));
    if (removed.runs || removed.matches || removed.scores) return removed;
    throw new Refusal('noEntry', `No run or match has the id ${entry}`);
  }
  if (player) {
    const removed = await inDatabase(options, 'remove from', (db) => removePlayer(db, player));
    if (removed) return removed;
    throw new Refusal(
      'noEntry',
      `No player or run has the id ${player}. \`stackglow players NAME\` lists ids`,
    );
  }
  if (name)
    return { ...(await inDatabase(options, 'remove from', (db) => removeName(db, name))), barred: name };
  throw new Refusal('malformed', 'Say what to remove, with --entry ID, --player ID or --name NAME');
}

/** Returns a sentence that says what was removed. */
export async function dropEvent(key: string, options: StorageOptions): Promise<string> {
  if (await inDatabase(options, 'remove from', (db) => removeEvent(db, key.toUpperCase())))
    return `The event ${key} is removed`;
  throw new Refusal('noEntry', `No event has the key ${key}`);
}

/** Returns a sentence that says what was allowed. */
export async function allow({ name, player, ...options }: Omit<RemoveOptions, 'entry'>): Promise<string> {
  const barred = player ?? name;
  if (!barred || (player && name))
    throw new Refusal('malformed', 'Say what to allow, with either NAME or --player ID');
  const [kind, lift] = player ? (['player', allowPlayer] as const) : (['name', allowName] as const);
  const lifted = await inDatabase(options, 'change', (db) => lift(db, barred));
  if (!lifted) throw new Refusal('noEntry', `The ${kind} ${barred} is not barred`);
  return `The ${kind} ${barred} is allowed again`;
}
