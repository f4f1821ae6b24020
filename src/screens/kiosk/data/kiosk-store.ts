import type { IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { SCORE_VERSION, type Score, ScoreSchema } from '../../../net/arcade/scores.ts';
import { Database } from '../../../storage/database.ts';
import type { OnStorageError } from '../../../storage/errors.ts';
import { writeToDisk } from './disk.ts';
import { SettingsV1Schema, upgradeSettings } from './released-settings.ts';
import {
  defaultKioskSettings,
  KIOSK_SETTINGS_VERSION,
  type KioskSettings,
  KioskSettingsSchema,
} from './settings.ts';

const SettingsRowSchema = v.variant('version', [SettingsV1Schema, KioskSettingsSchema]);

function createStores(db: IDBPDatabase): void {
  db.createObjectStore('scores', { keyPath: 'id' });
  // Keyed by version, so that going back to an older release never overwrites a newer one's settings.
  db.createObjectStore('settings', { keyPath: 'version' });
}

/** The kiosk's scores and settings, apart from the player's own. No method rejects. */
export class KioskStore {
  private readonly database: Database;

  constructor(onError: OnStorageError) {
    this.database = new Database('stackglow-kiosk', [createStores], onError);
  }

  /** Calls `listener` whenever another tab has changed the scores, or the settings. Returns what stops that. */
  watch(store: 'scores' | 'settings', listener: () => void): () => void {
    return this.database.watch(store, listener);
  }

  scores(): Promise<Score[]> {
    return this.database.readAll('scores', ScoreSchema, SCORE_VERSION);
  }

  async changeScores(added: readonly Score[], removed: readonly Score[]): Promise<void> {
    await writeToDisk(this.database, { scores: { put: added, remove: removed.map(({ id }) => id) } });
  }

  /** A row of format 1 is upgraded and removed, as it holds the PIN. So if both formats exist, the row of format 1 is the newer. */
  async settings(): Promise<KioskSettings> {
    const rows = await this.database.readAll('settings', SettingsRowSchema, KIOSK_SETTINGS_VERSION);
    const current = rows.find((row) => row.version === KIOSK_SETTINGS_VERSION) ?? defaultKioskSettings();
    const old = rows.find((row) => row.version === 1);
    if (!old) return current;
    const upgraded = upgradeSettings(old, current);
    await writeToDisk(this.database, { settings: { put: [upgraded], remove: [old.version] } });
    return upgraded;
  }

  async storeSettings(settings: KioskSettings): Promise<void> {
    await writeToDisk(this.database, { settings: { put: [settings] } });
  }
}
