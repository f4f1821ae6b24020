import { type Client, ClientState, Room as ColyseusRoom, Protocol } from '@colyseus/core';
import { CHANNEL, type ListedRoom } from '../../net/index.ts';
import type { BaseRoom, PeerSession } from '../base-room.ts';
import { log } from '../log.ts';
import type { Peer } from '../peer-group.ts';
import { Inbox } from './inbox.ts';
import { FRAME_HEADER, peerOf } from './peer.ts';

const NO_FRAME = Uint8Array.of();
const AN_HOUR = 3_600_000;

export type RoomMetadata = ListedRoom & {
  listed: boolean;
  openedBy: string;
  bans: string[];
  /** Where the match of a reserved room stands. */
  reserved?: 'running' | 'ended';
};

/** The Colyseus room that gives a room its sockets. */
export abstract class HostedRoom extends ColyseusRoom<{ metadata: RoomMetadata }> {
  // A member may reconnect, so our room decides when it is empty, and not Colyseus's count of sockets.
  override autoDispose = false;
  /** The entry's type is not known here: matchmaking sends a room only the kind of entry that it takes. */
  private room!: BaseRoom<unknown, PeerSession>;
  private inbox!: Inbox;
  private draining = false;
  private readonly peers = new Map<Client, Peer>();

  /** Brings the listing up to date. */
  protected publish(): void {}

  /** While `gathers` holds, batches wait for the next tick. */
  protected host(room: BaseRoom<unknown, PeerSession>, gathers = () => false): void {
    this.room = room;
    this.inbox = new Inbox(room, gathers);
    this.publish();
    // Without a timestep of ours, Colyseus would keep a fast timer for a clock that nothing reads.
    this.setTimestep(() => {}, AN_HOUR);
    this.patchRate = null;
  }

  override onJoin(client: Client, entry: unknown): void {
    const peer = peerOf(client);
    this.peers.set(client, peer);
    client.ref.on('message', (frame: Uint8Array) => this.handleFirstFrame(client, peer, frame));
    this.room.enter(peer, entry);
    this.publish();
  }

  override onLeave(client: Client): void {
    const peer = this.peers.get(client);
    this.peers.delete(client);
    this.inbox.deliver();
    if (peer) this.room.lose(peer);
  }

  /** The room ends once the round or the runs in it have. */
  override onBeforeShutdown(): void {
    if (!this.draining) this.room.drain();
    this.draining = true;
  }

  /** A bug in our code ends this room and no other. */
  override onUncaughtException(error: unknown): void {
    log.error({ err: error, type: this.roomName }, 'a room failed');
    this.end('closed');
  }

  end(fault: 'closed' | 'shutdown'): void {
    // A room that failed as it was made has nothing to close.
    this.room?.close(fault);
    this.disconnect().catch((error) => log.error(error, 'a room failed to close'));
  }

  tick(): void {
    try {
      this.inbox.deliver();
      if (this.room.tick()) this.publish();
      if (this.room.done) this.end(this.draining ? 'shutdown' : 'closed');
    } catch (error) {
      this.onUncaughtException(error);
    }
  }

  /** Colyseus reads the handshake and nothing after it: its decoders trust lengths and run outside any guard. */
  private handleFirstFrame(client: Client, peer: Peer, frame: Uint8Array): void {
    // Node has already copied the listeners for this event, so Colyseus still gets this first frame.
    client.ref
      .removeAllListeners('message')
      .on('message', (next: Uint8Array) => this.handleFrame(client, peer, next));
    if (frame[0] !== Protocol.JOIN_ROOM) this.handleFrame(client, peer, NO_FRAME);
  }

  private handleFrame(client: Client, peer: Peer, frame: Uint8Array): void {
    try {
      if (frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL) {
        this.inbox.add(peer, frame.subarray(FRAME_HEADER));
      } else if (frame[0] === Protocol.LEAVE_ROOM) {
        client.leave();
      } else if (client.state !== ClientState.LEAVING) {
        this.room.drop(peer, 'malformed', 'A frame is not of this protocol');
        client.state = ClientState.LEAVING;
      }
    } catch (error) {
      this.onUncaughtException(error);
    }
  }
}
