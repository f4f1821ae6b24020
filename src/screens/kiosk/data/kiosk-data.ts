import { type Signal, signal } from '@preact/signals';
import type { KioskMode } from '../../../net/arcade/modes.ts';
import { displacedBy, NO_NAME, SCORE_VERSION, type Score } from '../../../net/arcade/scores.ts';
import type { KioskStore } from './kiosk-store.ts';
import type { KioskSettings } from './settings.ts';

/** The kiosk's settings and scores. A change shows at once and is written at once; play never waits for the disk. */
export class KioskData {
  readonly settings: Signal<KioskSettings>;
  readonly scores: Signal<Score[]>;
  private lastId: number;

  static async open(store: KioskStore): Promise<KioskData> {
    return new KioskData(store, await store.settings(), await store.scores());
  }

  private constructor(
    private readonly store: KioskStore,
    settings: KioskSettings,
    scores: Score[],
  ) {
    this.settings = signal(settings);
    this.scores = signal(scores);
    this.lastId = scores.reduce((last, { id }) => Math.max(last, id), 0);
  }

  /** Keeps up with what another tab stores. Returns what stops that. */
  followOtherTabs(): () => void {
    const { store, settings, scores } = this;
    const stops = [
      store.watch('settings', async () => {
        settings.value = await store.settings();
      }),
      store.watch('scores', async () => {
        scores.value = await store.scores();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  change(values: Partial<KioskSettings>): void {
    this.settings.value = { ...this.settings.peek(), ...values };
    void this.store.storeSettings(this.settings.peek());
  }

  /** Stores a mark, still without initials, if it makes the day's table. */
  enter(mode: KioskMode, mark: number, date = Date.now()): Score | null {
    // Ids follow the date, so that rows which could not be read at the start are not written over.
    this.lastId = Math.max(this.lastId + 1, date);
    const score: Score = { version: SCORE_VERSION, id: this.lastId, date, mode, name: NO_NAME, mark };
    const displaced = displacedBy(this.scores.peek(), score);
    if (displaced.includes(score)) return null;
    this.write([score], displaced);
    return score;
  }

  sign(score: Score, name: string): void {
    if (this.scores.peek().some(({ id }) => id === score.id)) this.write([{ ...score, name }], []);
  }

  erase(scores: readonly Score[]): void {
    this.write([], scores);
  }

  private write(added: readonly Score[], removed: readonly Score[]): void {
    const gone = new Set([...added, ...removed].map(({ id }) => id));
    this.scores.value = [...this.scores.peek().filter(({ id }) => !gone.has(id)), ...added];
    void this.store.changeScores(added, removed);
  }
}
