import type { Room } from '@colyseus/sdk';
import type { Dial, LinkListener } from './connection.ts';
import { type Fault, faultNamed } from './messages.ts';
import { type Entry, VERSION } from './requests.ts';

/** The one Colyseus message type in use. */
export const CHANNEL = 0;
/** The WebSocket close code for a message that is too big. */
const TOO_BIG = 1009;

async function enter(server: string, entry: Entry, signal: AbortSignal): Promise<Room | Fault | null> {
  const { Client } = await import('@colyseus/sdk');
  const response = await fetch(new URL('api/enter', server), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ version: VERSION, entry }),
    signal,
  });
  const answer = await response.json();
  if (!response.ok) return faultNamed(answer.fault);
  return new Client(new URL('.', server).href).consumeSeatReservation(answer);
}

function listen(room: Room, listener: LinkListener): void {
  // The SDK's own reconnection keeps only the last ten messages that were sent meanwhile, and does not outlive a page.
  room.reconnection.enabled = false;
  room.onMessage(CHANNEL, (bytes: Uint8Array) => listener.handleMessage(bytes));
  room.onLeave((code, reason) => listener.closed(code === TOO_BIG ? 'malformed' : faultNamed(reason)));
}

/** Reaches the rooms of the server whose page is at `server`. Colyseus loads at the first call. */
export function dialServer(server: string): Dial {
  return (entry, listener) => {
    const attempt = new AbortController();
    let room: Room | null = null;
    enter(server, entry, attempt.signal)
      .catch(() => null)
      .then((outcome) => {
        if (outcome === null || typeof outcome === 'string') return listener.closed(outcome);
        room = outcome;
        listen(room, listener);
        if (attempt.signal.aborted) room.connection.close();
      });
    return {
      send: (bytes) => room?.sendBytes(CHANNEL, bytes),
      close() {
        attempt.abort();
        room?.connection.close();
      },
    };
  };
}
