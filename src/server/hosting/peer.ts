import { type Client, ClientState, Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { CHANNEL } from '../../net/index.ts';
import { MAX_BACKLOG } from '../limits.ts';
import { counters } from '../metrics.ts';
import type { Peer } from '../peer-group.ts';

/** A close code of the range that WebSocket leaves to applications. Its reason is the fault. */
const DISMISSED = 4400;
/** The two bytes that Colyseus puts before a message. */
export const FRAME_HEADER = 2;

/** A broadcast hands the same bytes to each peer in turn, so the last frame is kept and made only once. */
let framed: { bytes: Uint8Array; frame: Uint8Array } | null = null;
function frameOf(bytes: Uint8Array): Uint8Array {
  if (framed?.bytes !== bytes) {
    const frame = Buffer.allocUnsafe(FRAME_HEADER + bytes.length);
    frame[0] = Protocol.ROOM_DATA_BYTES;
    frame[1] = CHANNEL;
    frame.set(bytes, FRAME_HEADER);
    framed = { bytes, frame };
  }
  return framed.frame;
}

export function peerOf(client: Client): Peer {
  const socket = client.ref as WebSocket;
  let joined = false;
  return {
    send(bytes) {
      // Colyseus holds messages back until the handshake is over, and after that we write to the socket directly.
      joined ||= client.state !== ClientState.JOINING;
      if (!joined) client.enqueueRaw(frameOf(bytes));
      else if (socket.bufferedAmount > MAX_BACKLOG) client.leave();
      else socket.send(frameOf(bytes));
    },
    close(fault) {
      counters.dismissals.inc({ fault });
      // A client that is closed during its handshake would not learn why, so the close waits for it.
      if (client.state !== ClientState.JOINING) client.leave(DISMISSED, fault);
      else setTimeout(() => client.leave(DISMISSED, fault), 2000).unref();
    },
  };
}
