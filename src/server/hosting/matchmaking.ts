import { type IRoomCache, matchMaker } from '@colyseus/core';
import { CODE_LENGTH, type Entry, type RoomSettings, standardSettings } from '../../net/index.ts';
import { barredRefusal } from '../database/bars.ts';
import { playerIdOf } from '../database/players.ts';
import type { ResultStore } from '../env.ts';
import type { ServerLimits } from '../limits.ts';
import { PerAddress } from '../per-address.ts';
import { type PairedSeat, QUEUE_SETTINGS } from '../queue/paired-room.ts';
import { randomCode } from '../random-code.ts';
import { Refusal } from '../refusal.ts';
import { banKeyOf } from '../room/ban-list.ts';
import type { Cluster } from './cluster.ts';
import { type NewRoom, QUEUE_ROOM_TYPE, ROOM_TYPE, type RoomHost } from './room-host.ts';
import { findRooms, listedRooms } from './room-list.ts';

function freeCode(taken: Set<string>): string {
  const code = randomCode(CODE_LENGTH);
  return taken.has(code) ? freeCode(taken) : code;
}

/** The queue of whichever process has it. While Redis was away there may have come to be two, so all choose alike. */
async function findQueue(): Promise<IRoomCache | undefined> {
  const queues = await matchMaker.query({ name: QUEUE_ROOM_TYPE, locked: false });
  return queues.sort((a, b) => a.roomId.localeCompare(b.roomId))[0];
}

async function openQueue(): Promise<IRoomCache> {
  return (await findQueue()) ?? matchMaker.handleCreateRoom(QUEUE_ROOM_TYPE, {});
}

/** Finds or opens the room for an entry. Colyseus's own routes are not served, because they validate nothing. */
export class Matchmaker {
  private readonly entries: PerAddress;
  private readonly newRooms: PerAddress;
  /** Quick players are placed one at a time, so that two at once meet. The queue is opened in the same way. */
  private placing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly roomHost: RoomHost,
    private readonly results: ResultStore,
    private readonly cluster: Cluster | null,
    private readonly limits: ServerLimits,
  ) {
    this.entries = new PerAddress(limits.entriesPerAddress);
    this.newRooms = new PerAddress(limits.newRoomsPerAddress);
    roomHost.openPairedRoom = (seats, address) => this.openPaired(seats, address);
  }

  async reserve(entry: Entry, address: string): Promise<matchMaker.ISeatReservation> {
    if (!this.entries.take(address)) throw new Refusal('tooMany');
    await this.refuseIfBarred(entry);
    const rating = entry.type === 'queue' ? await this.results.ratingOf(playerIdOf(entry.secret)) : undefined;
    const seatIn = async (room?: IRoomCache) =>
      room && matchMaker.reserveSeatFor(room, { ...entry, address, rating }).catch(() => undefined);
    // A room can close just as it is chosen. Quick play then tries once more, since any room will do.
    const seat =
      (await seatIn(await this.roomFor(entry, address))) ??
      (entry.type === 'quick' ? await seatIn(await this.roomFor(entry, address)) : undefined);
    if (!seat) throw new Refusal('noRoom');
    return seat;
  }

  private async refuseIfBarred(entry: Entry): Promise<void> {
    if (entry.type === 'watch') return;
    if (entry.type === 'ranked' || entry.type === 'queue')
      return this.results.checkRanked(entry.name, playerIdOf(entry.secret));
    const player = entry.secret ? playerIdOf(entry.secret) : null;
    if (await this.results.isBarred(entry.name, player)) throw barredRefusal();
  }

  private async roomFor(entry: Entry, address: string): Promise<IRoomCache | undefined> {
    if (entry.type === 'join') return (await findRooms({ code: entry.code.toUpperCase() }))[0];
    if (entry.type === 'watch') return (await findRooms({ watchKey: entry.key }))[0];
    if (this.roomHost.draining) throw new Refusal('shutdown', 'This server is stopping');
    if (entry.type === 'ranked') return this.roomHost.openRankedRoom();
    if (entry.type === 'queue') return (await findQueue()) ?? this.inTurn(openQueue);
    if (entry.type === 'create') return this.open(entry.settings, address);
    const banKey = banKeyOf({ name: entry.name, player: entry.secret ? playerIdOf(entry.secret) : null });
    return this.inTurn(async () => {
      const waiting = (await listedRooms()).find(
        ({ metadata }) => metadata.freeSeats && !metadata.bans.includes(banKey),
      );
      return waiting ?? this.open(standardSettings('versus', true), address);
    });
  }

  private inTurn(place: () => Promise<IRoomCache>): Promise<IRoomCache> {
    const room = this.placing.then(() => this.cluster?.withQuickPlayLock(place) ?? place());
    this.placing = room.catch(() => {});
    return room;
  }

  private async openPaired(seats: PairedSeat[], address: string): Promise<string> {
    if (seats.some(({ level }) => level) && this.roomHost.botsLeftFor(address) < 1) throw new Refusal('busy');
    return (await this.open(QUEUE_SETTINGS, address, seats)).metadata.code;
  }

  private async open(settings: RoomSettings, address: string, seats?: PairedSeat[]): Promise<IRoomCache> {
    if (this.roomHost.rooms.size >= this.limits.rooms) throw new Refusal('busy');
    if (!this.newRooms.take(address)) throw new Refusal('tooMany');
    const rooms = (await findRooms({})).map(({ metadata }) => metadata);
    if (rooms.filter(({ openedBy }) => openedBy === address).length >= this.limits.roomsPerAddress) {
      throw new Refusal('tooMany', 'This address has too many rooms open');
    }
    const code = freeCode(new Set(rooms.map(({ code }) => code)));
    const options: NewRoom = { code, settings, openedBy: address, seats };
    return matchMaker.createRoom(ROOM_TYPE, options);
  }
}
