import { isDeepStrictEqual } from 'node:util';
import type { Pair } from '../../net/events/index.ts';
import { randomCode } from '../random-code.ts';
import { isUnderWay, type PairedMatch, pairingOf } from './bracket.ts';
import type { Entry, Pairing } from './entries.ts';
import { earlierWins, matchesToCall, noShowsAt } from './schedule.ts';
import type { StoredEvent } from './stored-event.ts';
import { listingOf } from './views.ts';

const MARKS_EVERY_MS = 2000;
const ROOM_CHECK_EVERY_MS = 1000;
const ROOM_ID_LENGTH = 16;

/** What a process needs to open the room of a match. */
export interface RoomOrder extends Pairing {
  event: string;
  room: string;
}

/** The rooms of all processes, as an event needs them. */
export interface EventRooms {
  /** How many more this process would open now. */
  spare(): number;
  open(order: RoomOrder): Promise<void>;
  /** The ids of those whose match is still going on. */
  running(): Promise<Set<string>>;
  /** How long a running room can be missing from that list. */
  listingLagMs: number;
}

/**
 * Moves one event on: it starts it, calls matches, forfeits no-shows and opens rooms. Every process runs one for
 * every running event. They need no leader, because the log takes a step from only one of them.
 */
export class EventRunner {
  private markedAt = 0;
  private roomsCheckedAt = 0;
  /** Since when each room that should be running has not been found. */
  private missingSince = new Map<string, number>();
  private listed: unknown = null;

  constructor(
    readonly event: StoredEvent,
    private readonly rooms: EventRooms,
  ) {}

  async step(): Promise<void> {
    const { event } = this;
    const { live } = event;
    if (event.interrupted) {
      await event.change((state) => (state.phase === 'running' && !state.held ? [{ type: 'resume' }] : []));
      event.interrupted = false;
    }
    if (live.phase === 'signup') await this.prepare();
    if (live.phase !== 'running') return;
    if (noShowsAt(live, event.date()).length > 0) await event.change(noShowsAt);
    await this.call();
    await this.openRooms();
  }

  /** Brings the event's line in the server's list up to date. */
  async publish(): Promise<void> {
    const { key, shown, live, store } = this.event;
    const listed = [listingOf(key, shown, live), live.settings.listed] as const;
    if (!isDeepStrictEqual(listed, this.listed)) await store.saveListing(...listed);
    this.listed = listed;
  }

  private async prepare(): Promise<void> {
    const { event } = this;
    if (event.date() - this.markedAt >= MARKS_EVERY_MS) {
      this.markedAt = event.date();
      await event.updateMarks();
    }
    await event.startIfDue();
  }

  private async call(): Promise<void> {
    const { event } = this;
    const records = new Map<string, Pair<number>>();
    for (const match of matchesToCall(event.live))
      records.set(`${match.sides}`, await this.headToHead(match));
    if (records.size === 0) return;
    await event.change((state) =>
      matchesToCall(state).flatMap((match): Entry[] => {
        const headToHead = records.get(`${match.sides}`);
        return headToHead ? [{ type: 'call', ...pairingOf(match), headToHead }] : [];
      }),
    );
  }

  private async headToHead(match: PairedMatch): Promise<Pair<number>> {
    const { live, store } = this.event;
    const [first, second] = match.sides.map((id) => live.entrants.get(id)?.player);
    const here = earlierWins(live, match);
    const stored = first && second && first !== second ? await store.headToHead([first, second]) : [0, 0];
    return [here[0] + stored[0], here[1] + stored[1]];
  }

  /** The log names a room before it opens, so two processes never open one each. If it then fails, it is found lost. */
  private async openRooms(): Promise<void> {
    const { event, rooms } = this;
    const lost = await this.findLostRooms();
    const roomless = () =>
      this.playing()
        .filter(({ watchKey }) => watchKey === null || lost.has(watchKey))
        .slice(0, rooms.spare());
    if (roomless().length === 0) return;
    let opening: (Pairing & { room: string })[] = [];
    await event.change(() => {
      opening = roomless().map((match) => ({ ...pairingOf(match), room: randomCode(ROOM_ID_LENGTH) }));
      return opening.map((room) => ({ type: 'open', ...room }));
    });
    for (const room of opening) await rooms.open({ event: event.key, ...room });
  }

  private playing(): PairedMatch[] {
    return (this.event.live.bracket?.matches ?? [])
      .filter(isUnderWay)
      .filter(({ status }) => status === 'playing');
  }

  /** The rooms that went with their process, or were closed for it to stop. */
  private async findLostRooms(): Promise<Set<string>> {
    const now = this.event.date();
    const expected = this.playing().flatMap(({ watchKey }) => watchKey ?? []);
    if (expected.length === 0 || now - this.roomsCheckedAt < ROOM_CHECK_EVERY_MS) return new Set();
    this.roomsCheckedAt = now;
    const running = await this.rooms.running();
    const missing = expected.filter((id) => !running.has(id));
    this.missingSince = new Map(missing.map((id) => [id, this.missingSince.get(id) ?? now]));
    return new Set(
      missing.filter((id) => now - (this.missingSince.get(id) ?? now) >= this.rooms.listingLagMs),
    );
  }
}
