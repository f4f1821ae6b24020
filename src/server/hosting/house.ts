import { randomBytes, randomInt } from 'node:crypto';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { MAX_SEED } from '../../game/index.ts';
import type { RoomSettings } from '../../net/index.ts';
import { BotThread } from '../bot-thread.ts';
import type { ServerLimits } from '../limits.ts';
import { log } from '../log.ts';
import { Hall } from '../ranked/hall.ts';
import { Room } from '../room/room.ts';
import { isRoomBot } from '../room/roster.ts';
import { standingsOf } from '../room/standings.ts';
import type { Archive, Surroundings } from '../surroundings.ts';
import { HostedVenue } from './hosted-venue.ts';

export const ROOM_TYPE = 'room';
const HALL_TYPE = 'hall';
/** Venues take turns, so that no tick is long: each has one in five, or in a crowd one in ten. */
const TURNS = { every: 10, usual: 5, crowded: 10 };

export interface NewRoom {
  code: string;
  settings: RoomSettings;
}

/** Everything that this process hosts: its rooms, and its hall for ranked runs. */
export class House {
  readonly rooms = new Set<Room>();
  draining = false;
  private readonly hosted = new Set<HostedVenue>();
  private readonly bots = new BotThread();
  private hall: Promise<IRoomCache> | null = null;
  /** One timer for all, because a timer for each room would wake the process thousands of times a second. */
  private readonly ticker = setInterval(() => this.tick(), TURNS.every);
  private ticks = 0;
  private onEmpty = () => {};

  constructor(
    archive: Archive,
    private readonly limits: ServerLimits,
  ) {
    const members = () => [...this.rooms].flatMap(({ roster }) => roster.members);
    const world: Surroundings = {
      now: () => performance.now(),
      date: Date.now,
      randomSeed: () => randomInt(MAX_SEED + 1),
      newToken: () => randomBytes(16).toString('base64url'),
      planner: this.bots.plan,
      botsLeft: () => limits.bots - members().filter(isRoomBot).length,
      crowded: () => this.crowded,
      archive,
    };
    matchMaker.defineRoomType(ROOM_TYPE, this.roomClass(world));
    matchMaker.defineRoomType(HALL_TYPE, this.hallClass(world));
  }

  /** It opens for the first ranked run. */
  openHall(): Promise<IRoomCache> {
    this.hall ??= matchMaker.handleCreateRoom(HALL_TYPE, {});
    return this.hall;
  }

  /** Resolves when the rounds and runs that are being played have ended. */
  drain(): Promise<void> {
    this.draining = true;
    // Colyseus would call this too, but only once Redis has answered.
    for (const venue of this.hosted) venue.onBeforeShutdown();
    return new Promise((resolve) => {
      this.onEmpty = resolve;
      if (this.hosted.size === 0) resolve();
    });
  }

  async close(): Promise<void> {
    for (const venue of this.hosted) venue.end('shutdown');
    clearInterval(this.ticker);
    await this.bots.close();
  }

  private get crowded(): boolean {
    return this.rooms.size > this.limits.crowd;
  }

  private tick(): void {
    const turns = this.crowded ? TURNS.crowded : TURNS.usual;
    let turn = this.ticks++;
    for (const venue of this.hosted) if (turn++ % turns === 0) venue.tick();
  }

  private forget(venue: HostedVenue): void {
    this.hosted.delete(venue);
    if (this.hosted.size === 0) this.onEmpty();
  }

  private roomClass(world: Surroundings) {
    const house = this;
    /** Its id is the watch key. */
    return class HostedRoom extends HostedVenue {
      private room!: Room;

      override onCreate({ code, settings }: NewRoom): void {
        this.room = new Room(code, this.roomId, settings, world);
        house.rooms.add(this.room);
        house.hosted.add(this);
        this.host(this.room);
        log.info({ mode: settings.mode, rooms: house.rooms.size }, 'a room opened');
      }

      override end(fault: 'closed' | 'shutdown'): void {
        super.end(fault);
        if (house.rooms.delete(this.room)) log.info({ rooms: house.rooms.size }, 'a room closed');
        house.forget(this);
      }

      standings() {
        return standingsOf(this.room.openGallery());
      }

      protected override gathers(): boolean {
        return house.crowded;
      }

      protected override publish(): void {
        const { listing, settings } = this.room;
        this.setMetadata({ ...listing, listed: settings.listed }).catch((error) =>
          log.error(error, 'a room was not listed'),
        );
      }
    };
  }

  private hallClass(world: Surroundings) {
    const house = this;
    return class HostedHall extends HostedVenue {
      override onCreate(): void {
        house.hosted.add(this);
        this.host(new Hall(world));
      }

      override end(fault: 'closed' | 'shutdown'): void {
        super.end(fault);
        house.hall = null;
        house.forget(this);
      }
    };
  }
}
