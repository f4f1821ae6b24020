import { type Client, ClientState, Room as ColyseusRoom } from '@colyseus/core';
import { CHANNEL, type Entry, type ListedRoom } from '../../net/index.ts';
import { log } from '../log.ts';
import type { Peer } from '../room/audience.ts';
import type { Guest, Venue } from '../venue.ts';
import { isExpected, peerOf } from './peer.ts';

const TICK = 50;

export type RoomMetadata = ListedRoom & { listed: boolean };

/** The Colyseus room that gives a venue its sockets and its clock. */
export abstract class HostedVenue extends ColyseusRoom<{ metadata: RoomMetadata }> {
  // A seat outlives its socket, so the venue decides when it is empty.
  override autoDispose = false;
  /** Matchmaking sends each kind of entry to its kind of venue. */
  private venue!: Venue<Entry, Guest>;
  private draining = false;
  private readonly peers = new Map<Client, Peer>();

  /** Brings the listing up to date. */
  protected publish(): void {}

  protected host(venue: Venue<Entry, Guest>): void {
    this.venue = venue;
    this.publish();
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Uint8Array) => {
      const peer = this.peers.get(client);
      if (peer) venue.receive(peer, bytes);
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
      this.venue.drop(peer, 'malformed', 'A frame is not of this protocol');
      client.state = ClientState.LEAVING;
    });
    this.venue.enter(peer, entry);
    this.publish();
  }

  override onLeave(client: Client): void {
    const peer = this.peers.get(client);
    this.peers.delete(client);
    if (peer) this.venue.lose(peer);
  }

  /** Ends when what is being played has. */
  override onBeforeShutdown(): void {
    if (!this.draining) this.venue.drain();
    this.draining = true;
  }

  /** A fault of our own ends this venue and no other. */
  override onUncaughtException(error: Error): void {
    log.error({ err: error.cause ?? error, type: this.roomName }, 'a room failed');
    this.end('closed');
  }

  end(fault: 'closed' | 'shutdown'): void {
    this.venue.close(fault);
    this.disconnect().catch((error) => log.error(error, 'a room failed to close'));
  }

  private tick(): void {
    if (this.venue.tick()) this.publish();
    if (this.venue.done) this.end(this.draining ? 'shutdown' : 'closed');
  }
}
