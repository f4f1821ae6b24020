import type { IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { type PostedGame, PostedGameSchema, SharedScoreSchema } from '../../../net/arcade/venue.ts';
import { SecretSchema } from '../../../net/index.ts';
import { Database } from '../../../storage/database.ts';
import type { OnStorageError } from '../../../storage/errors.ts';
import { writeToDisk } from '../data/disk.ts';

export const VENUE_VERSION = 1;

const MembershipSchema = v.object({
  version: v.literal(VENUE_VERSION),
  /** The cabinet keeps it when it leaves, so that the server knows it again. */
  secret: SecretSchema,
  /** What the server calls the cabinet, or null while it is not paired. */
  name: v.nullable(v.string()),
  /** Where phones reach the server, and the shared tables, as its last answer gave them. */
  address: v.nullable(v.string()),
  scores: v.array(SharedScoreSchema),
});
export type Membership = v.InferOutput<typeof MembershipSchema>;

const QueuedGameSchema = v.object({ version: v.literal(VENUE_VERSION), ...PostedGameSchema.entries });

function createStores(db: IDBPDatabase): void {
  db.createObjectStore('membership', { keyPath: 'version' });
  db.createObjectStore('queue', { keyPath: 'id' });
}

/** A cabinet's pairing, and the games that it has yet to post or may have to post again. No method rejects. */
export class VenueStore {
  private readonly database: Database;

  constructor(onError: OnStorageError) {
    this.database = new Database('stackglow-venue', [createStores], onError);
  }

  async membership(): Promise<Membership | undefined> {
    return (await this.database.readAll('membership', MembershipSchema, VENUE_VERSION)).at(0);
  }

  async storeMembership(membership: Membership): Promise<void> {
    await writeToDisk(this.database, { membership: { put: [membership] } });
  }

  async queuedIds(): Promise<string[]> {
    return (await this.database.readAll('queue', QueuedGameSchema, VENUE_VERSION)).map(({ id }) => id);
  }

  queuedGame(id: string): Promise<PostedGame | undefined> {
    return this.database.attempt((db) => db.get('queue', id));
  }

  async enqueue(game: PostedGame): Promise<void> {
    await writeToDisk(this.database, { queue: { put: [{ version: VENUE_VERSION, ...game }] } });
  }

  /** If a power cut undoes this, the game is posted again, which changes nothing. */
  async dequeue(id: string): Promise<void> {
    await this.database.attempt((db) => db.delete('queue', id));
  }
}
