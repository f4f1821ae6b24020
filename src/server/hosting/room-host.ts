import { randomBytes, randomInt } from 'node:crypto';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { MAX_SEED } from '../../game/index.ts';
import type { RoomSettings } from '../../net/index.ts';
import { BotThread } from '../bot-thread.ts';
import { newEntryId } from '../database/entry-id.ts';
import type { ResultStore, ServerEnv } from '../env.ts';
import type { RoomOrder } from '../events/event-runner.ts';
import type { ServerLimits } from '../limits.ts';
import { log } from '../log.ts';
import { PairedRoom, type PairedSeat } from '../queue/paired-room.ts';
import { type OpenPairedRoom, QueueRoom } from '../queue/queue-room.ts';
import { RankedRoom } from '../ranked/ranked-room.ts';
import { ReservedRoom } from '../room/reserved-room.ts';
import { Room } from '../room/room.ts';
import { isRoomBot } from '../room/roster.ts';
import { standingsOf } from '../room/standings.ts';
import { HostedRoom } from './hosted-room.ts';
import { Turns } from './turns.ts';

export const ROOM_TYPE = 'room';
export const QUEUE_ROOM_TYPE = 'queue';
const RANKED_ROOM_TYPE = 'ranked';
const TICK_MS = 10;
/** How often each room is served. */
const ROOM_PERIOD_MS = { usual: 50, crowded: 100 };

export interface NewRoom {
  code: string;
  settings: RoomSettings;
  /** The address against whose share the room and its bots count. */
  openedBy: string;
  /** The two players of a match that the queue has made. */
  seats?: PairedSeat[];
}

/** The room of an event's match, which counts against no address. */
export interface OrderedRoom {
  order: RoomOrder;
}

/** Everything that this process hosts: its rooms, one more in which all ranked runs are played, and perhaps the queue. */
export class RoomHost {
  /** Each room, with the address that opened it. */
  readonly rooms = new Map<Room, string>();
  draining = false;
  /** Set by whoever runs this process's events. */
  makeEventRoom!: (order: RoomOrder, env: ServerEnv) => Promise<Room>;
  /** Set by the matchmaker. */
  openPairedRoom!: OpenPairedRoom;
  private readonly hosted = new Set<HostedRoom>();
  private readonly bots = new BotThread();
  private rankedRoom: Promise<IRoomCache> | null = null;
  /** All rooms share one timer, because a timer for each would wake the process thousands of times a second. */
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);
  private readonly turns = new Turns(TICK_MS);
  private onEmpty = () => {};

  constructor(
    results: ResultStore,
    private readonly limits: ServerLimits,
  ) {
    const env: ServerEnv = {
      now: () => performance.now(),
      date: Date.now,
      randomSeed: () => randomInt(MAX_SEED + 1),
      newToken: () => randomBytes(16).toString('base64url'),
      newEntryId,
      planner: this.bots.plan,
      botsLeft: () => 0,
      crowded: () => this.crowded,
      results,
    };
    matchMaker.defineRoomType(ROOM_TYPE, this.roomClass(env));
    matchMaker.defineRoomType(RANKED_ROOM_TYPE, this.rankedRoomClass(env));
    matchMaker.defineRoomType(QUEUE_ROOM_TYPE, this.queueRoomClass(env));
  }

  /** The ranked room opens when the first ranked run asks for it. */
  openRankedRoom(): Promise<IRoomCache> {
    this.rankedRoom ??= matchMaker.handleCreateRoom(RANKED_ROOM_TYPE, {}).catch((error) => {
      this.rankedRoom = null;
      throw error;
    });
    return this.rankedRoom;
  }

  /** Resolves when the rounds and runs that are being played have ended. */
  drain(): Promise<void> {
    this.draining = true;
    // Colyseus would call this too, but only once Redis has answered.
    for (const room of this.hosted) room.onBeforeShutdown();
    return new Promise((resolve) => {
      this.onEmpty = resolve;
      if (this.hosted.size === 0) resolve();
    });
  }

  async close(): Promise<void> {
    for (const room of this.hosted) room.end('shutdown');
    clearInterval(this.ticker);
    await this.bots.close();
  }

  private get crowded(): boolean {
    return this.rooms.size > this.limits.crowd;
  }

  botsLeftFor(address: string): number {
    let [all, own] = [0, 0];
    for (const [{ roster }, openedBy] of this.rooms) {
      const bots = roster.members.filter(isRoomBot).length;
      all += bots;
      if (openedBy === address) own += bots;
    }
    return Math.min(this.limits.bots - all, this.limits.botsPerAddress - own);
  }

  private tick(): void {
    const period = ROOM_PERIOD_MS[this.crowded ? 'crowded' : 'usual'];
    for (const room of this.turns.due(this.hosted, period, performance.now())) room.tick();
  }

  private forget(room: HostedRoom): void {
    this.hosted.delete(room);
    if (this.hosted.size === 0) this.onEmpty();
  }

  private makeRoom({ code, settings, openedBy, seats }: NewRoom, watchKey: string, shared: ServerEnv): Room {
    const env = { ...shared, botsLeft: () => this.botsLeftFor(openedBy) };
    return seats ? new PairedRoom(code, watchKey, seats, env) : new Room(code, watchKey, settings, env);
  }

  private queueRoomClass(env: ServerEnv) {
    const roomHost = this;
    return class HostedQueueRoom extends HostedRoom {
      override onCreate(): void {
        roomHost.hosted.add(this);
        this.host(new QueueRoom(env, roomHost.openPairedRoom));
      }

      override end(fault: 'closed' | 'shutdown'): void {
        super.end(fault);
        roomHost.forget(this);
      }
    };
  }

  private roomClass(env: ServerEnv) {
    const roomHost = this;
    /** Colyseus's id for the room serves as its watch key. */
    return class HostedMatchRoom extends HostedRoom {
      private matchRoom!: Room;
      private openedBy = '';

      override async onCreate(options: NewRoom | OrderedRoom): Promise<void> {
        if ('order' in options) {
          this.matchRoom = await roomHost.makeEventRoom(options.order, env);
          this.roomId = this.matchRoom.watchKey;
        } else {
          this.openedBy = options.openedBy;
          this.matchRoom = roomHost.makeRoom(options, this.roomId, env);
        }
        roomHost.rooms.set(this.matchRoom, this.openedBy);
        roomHost.hosted.add(this);
        this.host(this.matchRoom, () => roomHost.crowded);
        log.info({ mode: this.matchRoom.settings.mode, rooms: roomHost.rooms.size }, 'a room opened');
      }

      override end(fault: 'closed' | 'shutdown'): void {
        super.end(fault);
        if (roomHost.rooms.delete(this.matchRoom)) log.info({ rooms: roomHost.rooms.size }, 'a room closed');
        roomHost.forget(this);
      }

      standings() {
        return standingsOf(this.matchRoom.openFeed());
      }

      protected override publish(): void {
        const { listing, settings, bans } = this.matchRoom;
        this.setMetadata({
          ...listing,
          listed: settings.listed,
          openedBy: this.openedBy,
          bans: bans.keys,
          reserved: this.matchRoom instanceof ReservedRoom ? this.matchRoom.stage : undefined,
        }).catch((error) => log.error(error, 'a room was not listed'));
      }
    };
  }

  private rankedRoomClass(env: ServerEnv) {
    const roomHost = this;
    return class HostedRankedRoom extends HostedRoom {
      override onCreate(): void {
        roomHost.hosted.add(this);
        this.host(new RankedRoom(env));
      }

      override end(fault: 'closed' | 'shutdown'): void {
        super.end(fault);
        roomHost.rankedRoom = null;
        roomHost.forget(this);
      }
    };
  }
}
