import { EventError, type ListedEvent, type Pair } from '../../net/events/index.ts';
import { readReplayFile, saveReplay } from '../database/replays.ts';
import type { Store } from '../database/store.ts';
import type { Database, Tables, Transaction } from '../database/tables.ts';
import type { Logged } from './entries.ts';
import type { Logo } from './logo.ts';
import type { PlayerMarks } from './marks.ts';

const MAX_LISTED = 50;

/** What is stored in the same transaction as some entries. A null `logo` removes it. */
export interface Attachments {
  logo?: Logo | null;
  replay?: { id: string; file: string };
}

function rowsOf(event: string, entries: Logged[]): Tables['event_entries'][] {
  return entries.map(({ number, date, ...entry }) => {
    return { id: `${event}/${number}`, event, number, date, entry: JSON.stringify(entry) };
  });
}

async function attach(db: Transaction, id: string, { logo, replay }: Attachments): Promise<void> {
  if (replay) await saveReplay(db, replay.id, replay.file);
  if (logo !== undefined) await db.deleteFrom('event_logos').where('id', '=', id).execute();
  if (logo)
    await db
      .insertInto('event_logos')
      .values({ id, ...logo })
      .execute();
}

async function readEntries(db: Database, key: string, after: number): Promise<Logged[]> {
  const rows = await db
    .selectFrom('event_entries')
    .select(['number', 'date', 'entry'])
    .where('event', '=', key)
    .where('number', '>', after)
    .orderBy('number')
    .execute();
  return rows.map(({ number, date, entry }) => ({ ...JSON.parse(entry), number, date }));
}

/** Removes an event with its log, its logo and its replays. False if there is no such event. */
export function removeEvent(db: Database, key: string): Promise<boolean> {
  return db.transaction().execute(async (db) => {
    const removed = await db.deleteFrom('events').where('id', '=', key).returning('id').executeTakeFirst();
    for (const entry of await readEntries(db, key, 0)) {
      if (entry.type === 'round' && entry.round.replay)
        await db.deleteFrom('replays').where('id', '=', entry.round.replay.id).execute();
    }
    await db.deleteFrom('event_entries').where('event', '=', key).execute();
    await attach(db, key, { logo: null });
    return removed !== undefined;
  });
}

/** The queries of events. Several processes may make them at once. */
export class EventStore {
  constructor(private readonly store: Store) {}

  async create(key: string, desk: string, first: Logged): Promise<void> {
    await this.store.write(async (db) => {
      const made = await db
        .insertInto('events')
        .values({ id: key, date: first.date, desk, length: 1, phase: 'signup', listing: null })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      if (made)
        await db
          .insertInto('event_entries')
          .values(rowsOf(key, [first]))
          .execute();
    });
  }

  /** The hash of the desk's secret, and the entries after the first `known`. */
  async read(key: string, known: number): Promise<{ desk: string; entries: Logged[] }> {
    const found = await this.store.read(async (db) => {
      const row = await db
        .selectFrom('events')
        .select(['desk', 'length'])
        .where('id', '=', key)
        .executeTakeFirst();
      return row && { desk: row.desk, entries: row.length > known ? await readEntries(db, key, known) : [] };
    });
    if (!found) throw new EventError('noEvent', 'No event has this key');
    return found;
  }

  /** Returns false, and stores nothing, if another process has added to the log first. */
  append(key: string, entries: Logged[], attachments: Attachments): Promise<boolean> {
    const rows = rowsOf(key, entries);
    const known = rows[0].number - 1;
    return this.store.write(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('events')
        .set({ length: known + rows.length })
        .where('id', '=', key)
        .where('length', '=', known)
        .executeTakeFirst();
      if (numUpdatedRows === 0n) {
        // The store repeats a write whose commit went unanswered, so the entries there may be these very ones.
        const there = rowsOf(key, await readEntries(db, key, known));
        return rows.every(({ entry, date }, n) => there[n]?.entry === entry && there[n].date === date);
      }
      await db.insertInto('event_entries').values(rows).execute();
      await attach(db, key, attachments);
      return true;
    });
  }

  async saveListing(listing: ListedEvent, listed: boolean): Promise<void> {
    const row = { phase: listing.phase, listing: listed ? JSON.stringify(listing) : null };
    await this.store.write((db) => db.updateTable('events').set(row).where('id', '=', listing.key).execute());
  }

  async list(): Promise<ListedEvent[]> {
    const rows = await this.store.read((db) =>
      db
        .selectFrom('events')
        .select('listing')
        .where('listing', 'is not', null)
        .orderBy('date', 'desc')
        .limit(MAX_LISTED)
        .execute(),
    );
    return rows.map(({ listing }) => JSON.parse(String(listing)));
  }

  async runningKeys(): Promise<string[]> {
    const rows = await this.store.read((db) =>
      db.selectFrom('events').select('id').where('phase', '=', 'running').execute(),
    );
    return rows.map(({ id }) => id);
  }

  logo(key: string): Promise<Logo | undefined> {
    return this.store.read((db) =>
      db.selectFrom('event_logos').select(['type', 'file']).where('id', '=', key).executeTakeFirst(),
    );
  }

  replay(id: string): Promise<Uint8Array> {
    return this.store.read((db) => readReplayFile(db, id));
  }

  marks(players: string[], since: number): Promise<PlayerMarks> {
    return this.store.read(async (db) => ({
      ratings: await db
        .selectFrom('players')
        .select(['id as player', 'rating'])
        .where('id', 'in', players)
        .where('rounds', '>', 0)
        .execute(),
      sprints: await db
        .selectFrom('runs')
        .select(['player', 'date', 'time'])
        .where('player', 'in', players)
        .where('mode', '=', 'sprint')
        .where('date', '>=', since)
        .execute(),
    }));
  }

  /** How many stored matches each of two players has won in which the other played. */
  async headToHead([first, second]: Pair<string>): Promise<Pair<number>> {
    const meetings = await this.store.read((db) =>
      db
        .selectFrom('seats as own')
        .innerJoin('seats as other', 'other.match', 'own.match')
        .select(['own.place as own', 'other.place as other'])
        .where('own.player', '=', first)
        .where('other.player', '=', second)
        .execute(),
    );
    const wins = (side: 'own' | 'other') =>
      meetings.filter((places) => places[side] === 1 && places.own !== places.other).length;
    return [wins('own'), wins('other')];
  }
}
