import { randomInt } from 'node:crypto';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { MAX_PLAYERS } from '../game/index.ts';
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  type Entry,
  type ListedRoom,
  type RoomSettings,
  standardSettings,
} from '../net/index.ts';
import { type NewRoom, ROOM_TYPE, type RoomMetadata } from './hosted-room.ts';
import type { ServerLimits } from './limits.ts';
import { PerAddress } from './per-address.ts';
import { Rejection } from './rejection.ts';

const MOST_LISTED = 100;

type Found = IRoomCache & { metadata: RoomMetadata };

async function findRooms(conditions: Partial<RoomMetadata>): Promise<Found[]> {
  const rooms = await matchMaker.query({ name: ROOM_TYPE, ...conditions });
  return rooms.filter((room): room is Found => room.metadata !== undefined);
}

/** Rooms that are waiting come first, and among those the fullest. */
async function listedRooms(): Promise<Found[]> {
  const rank = ({ metadata }: Found) => metadata.players - (metadata.playing ? MAX_PLAYERS : 0);
  return (await findRooms({ listed: true })).sort((a, b) => rank(b) - rank(a));
}

export async function listRooms(): Promise<ListedRoom[]> {
  const rooms = (await listedRooms()).filter(({ metadata }) => metadata.players > 0);
  return rooms.slice(0, MOST_LISTED).map(({ metadata: { listed, ...room } }) => room);
}

/** The watch key of the public room with most players. One that is playing goes before any that is not. */
export async function busiestKey(): Promise<string | null> {
  const rank = ({ players, playing }: RoomMetadata) => players + (playing ? MAX_PLAYERS : 0);
  const rooms = (await findRooms({ listed: true })).map(({ metadata }) => metadata);
  return rooms.filter(({ players }) => players > 0).sort((a, b) => rank(b) - rank(a))[0]?.watchKey ?? null;
}

/** Of the room with this watch key, or without one of the busiest. */
export async function findStandings(key: string | null): Promise<unknown> {
  const watchKey = key || (await busiestKey());
  const [room] = watchKey ? await findRooms({ watchKey }) : [];
  const standings = room && (await matchMaker.remoteRoomCall(room.roomId, 'standings', []));
  if (!standings)
    throw new Rejection('noRoom', key ? 'No room has this watch key' : 'No public room is open');
  return standings;
}

async function freeCode(): Promise<string> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
    '',
  );
  return (await findRooms({ code })).length === 0 ? code : freeCode();
}

/** Finds or opens the room for an entry. Colyseus's own routes are not served: they take anything from anywhere. */
export class Matchmaker {
  private readonly entries: PerAddress;
  private readonly newRooms: PerAddress;
  /** Rooms open one at a time, so that two quick players at once meet. */
  private opening: Promise<unknown> = Promise.resolve();

  constructor(private readonly limits: ServerLimits) {
    this.entries = new PerAddress(limits.entriesPerAddress);
    this.newRooms = new PerAddress(limits.newRoomsPerAddress);
  }

  async reserve(entry: Entry, address: string): Promise<matchMaker.ISeatReservation> {
    if (!this.entries.take(address)) throw new Rejection('tooMany');
    const room = await this.roomFor(entry, address);
    if (!room) throw new Rejection('noRoom');
    return matchMaker.reserveSeatFor(room, entry).catch(() => {
      throw new Rejection('noRoom');
    });
  }

  private async roomFor(entry: Entry, address: string): Promise<IRoomCache | undefined> {
    if (entry.type === 'join') return (await findRooms({ code: entry.code.toUpperCase() }))[0];
    if (entry.type === 'watch') return (await findRooms({ watchKey: entry.key }))[0];
    const room = this.opening.then(async () => {
      if (entry.type === 'create') return this.open(entry.settings, address);
      const waiting = (await listedRooms()).find(({ metadata }) => metadata.players < MAX_PLAYERS);
      return waiting ?? this.open(standardSettings('versus', true), address);
    });
    this.opening = room.catch(() => {});
    return room;
  }

  private async open(settings: RoomSettings, address: string): Promise<IRoomCache> {
    if (matchMaker.stats.local.roomCount >= this.limits.rooms) throw new Rejection('busy');
    if (!this.newRooms.take(address)) throw new Rejection('tooMany');
    const options: NewRoom = { code: await freeCode(), settings };
    return matchMaker.createRoom(ROOM_TYPE, options);
  }
}
