import type { IDBPDatabase } from 'idb';
import { SCORE_VERSION, type Score, ScoreSchema } from '../../../net/arcade/scores.ts';
import { Database } from '../../../storage/database.ts';
import type { OnStorageError } from '../../../storage/errors.ts';
import {
  defaultKioskSettings,
  KIOSK_SETTINGS_VERSION,
  type KioskSettings,
  KioskSettingsSchema,
} from './settings.ts';

/** By default a write counts as done while it is still in the system's cache, where a power cut loses it. */
const TO_DISK = { durability: 'strict' } as const;

function createStores(db: IDBPDatabase): void {
  db.createObjectStore('scores', { keyPath: 'id' });
  // Keyed by version, so that going back to an older release never overwrites a newer one's settings.
  db.createObjectStore('settings', { keyPath: 'version' });
}

/** The kiosk's scores and settings, apart from the player's own. No method rejects. */
export class KioskStore {
  private readonly database: Database;

  constructor(onError: OnStorageError) {
    this.database = new Database('stackglow-kiosk', 1, createStores, onError);
  }

  /** Calls `listener` whenever another tab has changed the scores, or the settings. Returns what stops that. */
  watch(store: 'scores' | 'settings', listener: () => void): () => void {
    return this.database.watch(store, listener);
  }

  scores(): Promise<Score[]> {
    return this.database.readAll('scores', ScoreSchema, SCORE_VERSION);
  }

  async changeScores(added: readonly Score[], removed: readonly Score[]): Promise<void> {
    await this.database.change('scores', (db) => {
      const { store, done } = db.transaction('scores', 'readwrite', TO_DISK);
      return Promise.all([
        ...added.map((score) => store.put(score)),
        ...removed.map(({ id }) => store.delete(id)),
        done,
      ]);
    });
  }

  async settings(): Promise<KioskSettings> {
    const rows = await this.database.readAll('settings', KioskSettingsSchema, KIOSK_SETTINGS_VERSION);
    return rows.at(0) ?? defaultKioskSettings();
  }

  async storeSettings(settings: KioskSettings): Promise<void> {
    await this.database.change('settings', (db) => {
      const { store, done } = db.transaction('settings', 'readwrite', TO_DISK);
      return Promise.all([store.put(settings), done]);
    });
  }
}
