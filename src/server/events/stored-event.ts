import type { DeskView, EventView } from '../../net/events/index.ts';
import { playerIdOf } from '../database/players.ts';
import type { Entry } from './entries.ts';
import { EventState } from './event-state.ts';
import type { Attachments, EventStore } from './event-store.ts';
import { changedMarks, playersOf } from './marks.ts';
import { startOf } from './rulings.ts';
import { isDueToStart } from './schedule.ts';
import { ViewHistory } from './view-history.ts';
import { deskRevisionOf, deskViewOf, publicRevisionOf, publicViewOf } from './views.ts';

/** One process's copy of an event, which it keeps in step with the log in the database. */
export class StoredEvent {
  readonly live = new EventState();
  /** The event as the public may know it. */
  readonly shown = new EventState();
  /** When a request or a room last needed it. */
  usedAt: number;
  /** Whether players may have been unable to reach the server since the timers last started. */
  interrupted = true;
  /** Whether the operator has taken it out of the database. */
  removed = false;
  private desk = '';
  private turn: Promise<unknown> = Promise.resolve();
  private syncing: Promise<void> | null = null;
  private readonly publicViews = new ViewHistory<EventView>();
  private readonly deskViews = new ViewHistory<DeskView>();

  constructor(
    readonly key: string,
    readonly store: EventStore,
    readonly date: () => number,
  ) {
    this.usedAt = date();
  }

  isDesk(secret: string): boolean {
    return playerIdOf(secret) === this.desk;
  }

  /** Reads what other processes have added. Callers that are waiting at the same time share one query. */
  sync(): Promise<void> {
    this.syncing ??= this.inTurn(() => {
      this.syncing = null;
      return this.catchUp();
    });
    return this.syncing;
  }

  /** Adds the entries that `decide` gives. If another process gets in first, it is asked again with the newer state. */
  change(decide: (state: EventState, now: number) => Entry[], attachments: Attachments = {}): Promise<void> {
    return this.inTurn(async () => {
      for (;;) {
        await this.catchUp();
        const { log } = this.live;
        // The spectator delay needs dates that never fall, whichever process's clock they come from.
        const date = Math.max(this.date(), log[log.length - 1].date);
        const entries = decide(this.live, date).map((entry, n) => ({
          ...entry,
          number: log.length + 1 + n,
          date,
        }));
        if (entries.length === 0) return;
        if (await this.store.append(this.key, entries, attachments)) return this.live.append(entries);
      }
    });
  }

  /** Brings ratings and the qualifier's times into the log. */
  async updateMarks(): Promise<void> {
    const players = this.live.bracket ? [] : playersOf(this.live);
    if (players.length === 0) return;
    const marks = await this.store.marks(players, this.live.log[0].date);
    await this.change((state) => changedMarks(state, marks));
  }

  async startIfDue(): Promise<void> {
    if (!isDueToStart(this.live)) return;
    await this.updateMarks();
    await this.change((state) => (isDueToStart(state) ? [startOf(state, 'timer')] : []));
  }

  /** Lets the public know what is older than the spectator delay. Sign-ups and the draw give no result away. */
  release(): void {
    const { live, shown } = this;
    const until = this.date() - live.settings.delay * 1000;
    for (const entry of live.log.slice(shown.log.length)) {
      if (shown.bracket && live.settings.delay > 0 && entry.date > until) break;
      shown.append([entry]);
    }
  }

  /** The date that the public is told. */
  get publicDate(): number {
    return this.date() - (this.shown.bracket ? this.live.settings.delay * 1000 : 0);
  }

  /** The JSON of the public view, or of how it differs from the revision `since`. */
  publicAnswer(since: string): string {
    if (this.live.settings.delay === 0 || !this.shown.bracket) this.release();
    const { key, shown, live, publicDate } = this;
    const make = () => publicViewOf(key, shown, live, publicDate);
    return this.publicViews.answer(publicRevisionOf(shown, live), since, publicDate, make);
  }

  deskAnswer(since: string): string {
    const now = this.date();
    return this.deskViews.answer(deskRevisionOf(this.live, now), since, now, () =>
      deskViewOf(this.key, this.live, now),
    );
  }

  private async catchUp(): Promise<void> {
    const { desk, entries } = await this.store.read(this.key, this.live.log.length);
    this.desk = desk;
    this.live.append(entries);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => {});
    return done;
  }
}
