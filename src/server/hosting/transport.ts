import type { Server } from 'node:http';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MAX_MESSAGE_BYTES } from '../../net/index.ts';
import { FRAME_HEADER } from './peer.ts';

const SEAT_URL = /^\/[\w-]+\/[\w-]+\?sessionId=[\w-]+$/;

/** Accepts a socket only if its URL has the form of one of Colyseus's reservations. */
export function acceptSockets(http: Server): WebSocketTransport {
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES + FRAME_HEADER,
    pingInterval: 5000,
    pingMaxRetries: 2,
  });
  return transport.attachToServer(http, {
    filter(request) {
      const welcome = SEAT_URL.test(request.url ?? '');
      if (!welcome) request.socket.destroy();
      return welcome;
    },
  });
}
