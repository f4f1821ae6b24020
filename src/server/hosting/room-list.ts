import { type IRoomCache, matchMaker } from '@colyseus/core';
import { MAX_PLAYERS } from '../../game/index.ts';
import type { ListedRoom } from '../../net/index.ts';
import { Refusal } from '../refusal.ts';
import type { RoomMetadata } from './hosted-room.ts';
import { ROOM_TYPE } from './room-host.ts';

const MAX_LISTED = 100;

type Found = IRoomCache & { metadata: RoomMetadata };

export async function findRooms(conditions: Partial<RoomMetadata>): Promise<Found[]> {
  const rooms = await matchMaker.query({ name: ROOM_TYPE, ...conditions });
  return rooms.filter((room): room is Found => room.metadata !== undefined);
}

/** Rooms that are waiting come first, and among those the fullest. A stopping process's rooms are left out. */
export async function listedRooms(): Promise<Found[]> {
  const rank = ({ metadata }: Found) => metadata.players - (metadata.playing ? MAX_PLAYERS : 0);
  return (await findRooms({ listed: true }))
    .filter(({ locked }) => !locked)
    .sort((a, b) => rank(b) - rank(a));
}

export async function listRooms(): Promise<ListedRoom[]> {
  const rooms = (await listedRooms()).filter(({ metadata }) => metadata.players > 0);
  return rooms.slice(0, MAX_LISTED).map(({ metadata: { listed, openedBy, bans, ...room } }) => room);
}

/** The watch key of the public room with most players. One that is playing goes before any that is not. */
export async function busiestKey(): Promise<string | null> {
  const rank = ({ players, playing }: RoomMetadata) => players + (playing ? MAX_PLAYERS : 0);
  const rooms = (await findRooms({ listed: true })).map(({ metadata }) => metadata);
  return rooms.filter(({ players }) => players > 0).sort((a, b) => rank(b) - rank(a))[0]?.watchKey ?? null;
}

/** The standings of the room with this watch key. Without a key, those of the busiest public room. */
export async function findStandings(key: string | null): Promise<unknown> {
  const watchKey = key || (await busiestKey());
  const [room] = watchKey ? await findRooms({ watchKey }) : [];
  const standings = room && (await matchMaker.remoteRoomCall(room.roomId, 'standings', []).catch(() => null));
  if (!standings) throw new Refusal('noRoom', key ? 'No room has this watch key' : 'No public room is open');
  return standings;
}

/** The process with the fewest rooms. Colyseus's own choice counts ranked rooms too, from figures a second old. */
export async function emptiestProcess(): Promise<string> {
  const processes = await matchMaker.stats.fetchAll();
  const rooms = processes.length > 1 ? await findRooms({}) : [];
  const loads = processes.map(({ processId }) => rooms.filter((room) => room.processId === processId).length);
  return processes[loads.indexOf(Math.min(...loads))]?.processId ?? matchMaker.processId;
}
