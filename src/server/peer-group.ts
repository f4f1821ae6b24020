import { type Fault, type Message, writeJsonMessage } from '../net/index.ts';

/** One client's connection, as a room knows it. */
export interface Peer {
  /** A broadcast hands every peer the same bytes. */
  send(bytes: Uint8Array): void;
  close(fault: Fault): void;
}

export type Listener = Pick<Peer, 'send'>;

export function sendMessage(peer: Listener | null | undefined, message: Message): void {
  peer?.send(writeJsonMessage(message));
}

/** Peers that get the same messages at the same time. */
export class PeerGroup extends Set<Listener> {
  send(bytes: Uint8Array, except?: Peer | null): void {
    for (const peer of this) if (peer !== except) peer.send(bytes);
  }

  sendMessage(message: Message): void {
    this.send(writeJsonMessage(message));
  }
}
