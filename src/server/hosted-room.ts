import { randomBytes, randomInt } from 'node:crypto';
import { type Client, ClientState, Room as ColyseusRoom, getMessageBytes, Protocol } from '@colyseus/core';
import type { Thinker } from '../bot/index.ts';
import { MAX_SEED } from '../game/index.ts';
import { CHANNEL, type Entry, type ListedRoom, type RoomSettings } from '../net/index.ts';
import { MAX_BACKLOG } from './limits.ts';
import type { Peer } from './room/audience.ts';
import { Room } from './room/room.ts';
import { isRoomBot } from './room/roster.ts';
import { standingsOf } from './room/standings.ts';

export const ROOM_TYPE = 'room';
const TICK = 50;
/** How long a new room waits for its first player. */
const FIRST_PLAYER_WITHIN = 20_000;
/** A close code of the range that WebSocket leaves to applications. Its reason is the fault. */
const DISMISSED = 4400;

export type RoomMetadata = ListedRoom & { listed: boolean };
export interface NewRoom {
  code: string;
  settings: RoomSettings;
}

/** A broadcast hands each peer the same bytes in turn, so remembering one frame makes it once for all. */
let framed: { bytes: Uint8Array; frame: Uint8Array } | null = null;
function frameOf(bytes: Uint8Array): Uint8Array {
  if (framed?.bytes !== bytes) {
    framed = { bytes, frame: getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, CHANNEL, undefined, bytes) };
  }
  return framed.frame;
}

function peerOf(client: Client): Peer {
  const socket = client.ref;
  return {
    send(bytes) {
      const backlog = 'bufferedAmount' in socket ? Number(socket.bufferedAmount) : 0;
      if (backlog > MAX_BACKLOG) client.leave();
      else client.enqueueRaw(frameOf(bytes));
    },
    close(fault) {
      // Until the handshake is over, the client would not learn why.
      if (client.state !== ClientState.JOINING) client.leave(DISMISSED, fault);
      else setTimeout(() => client.leave(DISMISSED, fault), 2000).unref();
    },
  };
}

function isExpected(client: Client, frame: Uint8Array): boolean {
  if (frame[0] === Protocol.ROOM_DATA_BYTES) return frame[1] === CHANNEL;
  return (
    frame[0] === Protocol.LEAVE_ROOM ||
    (frame[0] === Protocol.JOIN_ROOM && client.state === ClientState.JOINING)
  );
}

/** The Colyseus room that gives a `Room` its sockets and its clock. Its id is the watch key. */
export function hostedRoom(thinker: Thinker, mostBots: number) {
  const rooms = new Set<Room>();
  const botsLeft = () =>
    mostBots - [...rooms].flatMap(({ roster }) => roster.members.filter(isRoomBot)).length;
  const world = {
    now: () => performance.now(),
    randomSeed: () => randomInt(MAX_SEED + 1),
    newToken: () => randomBytes(16).toString('base64url'),
    thinker,
    botsLeft,
  };

  return class HostedRoom extends ColyseusRoom<{ metadata: RoomMetadata }> {
    // A seat outlives its socket, so the room decides when it is empty.
    override autoDispose = false;
    private room!: Room;
    private readonly peers = new Map<Client, Peer>();
    private waitsUntil = world.now() + FIRST_PLAYER_WITHIN;

    override onCreate({ code, settings }: NewRoom): void {
      this.room = new Room(code, this.roomId, settings, world);
      rooms.add(this.room);
      this.publish();
      this.onMessageBytes(CHANNEL, (client: Client, bytes: Uint8Array) => {
        const peer = this.peers.get(client);
        if (peer) this.room.receive(peer, bytes);
      });
      this.setTimestep(() => this.tick(), TICK);
      this.patchRate = null;
    }

    override onJoin(client: Client, entry: Entry): void {
      const peer = peerOf(client);
      this.peers.set(client, peer);
      // This hears each frame before Colyseus, whose decoders trust lengths and run outside any guard.
      client.ref.on('message', (frame: Uint8Array) => {
        if (client.state === ClientState.LEAVING || isExpected(client, frame)) return;
        this.room.drop(peer, 'malformed', 'A frame is not of this protocol');
        client.state = ClientState.LEAVING;
      });
      this.room.enter(peer, entry);
      if (!this.room.abandoned) this.waitsUntil = 0;
      this.publish();
    }

    override onLeave(client: Client): void {
      const peer = this.peers.get(client);
      this.peers.delete(client);
      if (peer) this.room.lose(peer);
    }

    override onBeforeShutdown(): void {
      this.end('shutdown');
    }

    override onDispose(): void {
      rooms.delete(this.room);
    }

    /** A fault of our own ends this room and no other. */
    override onUncaughtException(error: Error): void {
      console.error(`Room ${this.roomId} failed:`, error.cause ?? error);
      this.end('closed');
    }

    standings() {
      return standingsOf(this.room.gallery);
    }

    private tick(): void {
      const { gallery, abandoned } = this.room;
      // Delayed watchers see the room to its end.
      if (!abandoned) this.waitsUntil = gallery.watchers.size > 0 ? world.now() + gallery.delay : 0;
      if (this.room.tick()) this.publish();
      if (this.room.abandoned && world.now() >= this.waitsUntil) this.end('closed');
    }

    private publish(): void {
      this.setMetadata({ ...this.room.listing, listed: this.room.settings.listed }).catch(console.error);
    }

    private end(fault: 'closed' | 'shutdown'): void {
      this.room.close(fault);
      this.disconnect().catch(console.error);
    }
  };
}
