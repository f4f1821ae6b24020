import { type Client, ClientState, getMessageBytes, Protocol } from '@colyseus/core';
import { CHANNEL } from '../../net/index.ts';
import { MAX_BACKLOG } from '../limits.ts';
import { counters } from '../metrics.ts';
import type { Peer } from '../room/audience.ts';

/** A close code of the range that WebSocket leaves to applications. Its reason is the fault. */
const DISMISSED = 4400;
/** The two bytes that Colyseus puts before a message. */
export const FRAME_HEADER = 2;

/** A broadcast hands each peer the same bytes in turn, so remembering one frame makes it once for all. */
let framed: { bytes: Uint8Array; frame: Uint8Array } | null = null;
function frameOf(bytes: Uint8Array): Uint8Array {
  if (framed?.bytes !== bytes) {
    framed = { bytes, frame: getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, CHANNEL, undefined, bytes) };
  }
  return framed.frame;
}

export function peerOf(client: Client): Peer {
  const socket = client.ref;
  return {
    send(bytes) {
      const backlog = 'bufferedAmount' in socket ? Number(socket.bufferedAmount) : 0;
      if (backlog > MAX_BACKLOG) client.leave();
      else client.enqueueRaw(frameOf(bytes));
    },
    close(fault) {
      counters.dismissals.inc({ fault });
      // Until the handshake is over, the client would not learn why.
      if (client.state !== ClientState.JOINING) client.leave(DISMISSED, fault);
      else setTimeout(() => client.leave(DISMISSED, fault), 2000).unref();
    },
  };
}

export function isExpected(client: Client, frame: Uint8Array): boolean {
  if (frame[0] === Protocol.ROOM_DATA_BYTES) return frame[1] === CHANNEL;
  return (
    frame[0] === Protocol.LEAVE_ROOM ||
    (frame[0] === Protocol.JOIN_ROOM && client.state === ClientState.JOINING)
  );
}
