import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { hostname } from 'node:os';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MAX_MESSAGE_BYTES, type ServerInfo, VERSION } from '../net/index.ts';
import { addressesOf, urlOf } from './addresses.ts';
import { answer, type Routes, readEntry, refuse, STANDINGS_ROUTE } from './api.ts';
import { BotThread } from './bot-thread.ts';
import { hostedRoom, ROOM_TYPE } from './hosted-room.ts';
import { Beacon } from './lan.ts';
import { SERVER_LIMITS, type ServerLimits } from './limits.ts';
import { busiestKey, findStandings, listRooms, Matchmaker } from './matchmaking.ts';
import { limitConnections } from './per-address.ts';
import { Rejection } from './rejection.ts';
import { serveSite } from './site.ts';

export interface ServerOptions {
  port: number;
  host: string;
  /** Whether to announce the server by mDNS, and search for others on request. */
  lan?: boolean;
  clientDir: string;
  limits?: ServerLimits;
}

export interface RunningServer {
  /** Where this machine reaches it, and where others do. */
  url: string;
  addresses: string[];
  close(): Promise<void>;
}

/** The two bytes that Colyseus puts before a message. */
const FRAME_HEADER = 2;
const SEAT_URL = /^\/[\w-]+\/[\w-]+\?sessionId=[\w-]+$/;

async function listen(server: Server, port: number, host: string): Promise<number> {
  await once(server.listen(port, host), 'listening').catch((error) => {
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is in use. Stop what is using it, or choose another with --port.`,
      EACCES: `Port ${port} needs more rights than this user has. Choose another with --port.`,
    };
    throw new Error(
      causes[error.code] ?? `Cannot listen on --host ${host}: it is no address of this machine.`,
    );
  });
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

const addressOf = (request: IncomingMessage) => request.socket.remoteAddress ?? '';

/** Serves the client, the API and the rooms on one port. Colyseus allows one at a time in a process. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, lan = false, limits = SERVER_LIMITS } = options;
  const bots = new BotThread();
  await matchMaker.setup();
  matchMaker.defineRoomType(ROOM_TYPE, hostedRoom(bots.think, limits.bots));
  await matchMaker.accept();

  const http = createServer({ headersTimeout: 20_000, requestTimeout: 30_000 });
  const isCrowded = limitConnections(http, limits);
  const port = await listen(http, options.port, host);
  const beacon = lan ? new Beacon(host, port) : null;
  const matchmaker = new Matchmaker(limits);

  async function info(): Promise<ServerInfo> {
    // Only a LAN's guests are told the machine's name and its addresses.
    const [name, addresses] = lan ? [hostname(), addressesOf(host).map((ip) => urlOf(ip, port))] : ['', []];
    return { version: VERSION, name, addresses, lan, rooms: await listRooms() };
  }
  const routes: Routes = new Map();
  routes.set('GET /api/server', info);
  routes.set('GET /api/lan', async () => beacon?.findOthers() ?? []);
  routes.set('GET /api/busiest', busiestKey);
  routes.set(STANDINGS_ROUTE, ({ url = '' }) =>
    findStandings(new URLSearchParams(url.split('?')[1]).get('key')),
  );
  routes.set('POST /api/enter', async (request) =>
    matchmaker.reserve(await readEntry(request), addressOf(request)),
  );

  const site = serveSite(options.clientDir);
  http.on('request', (request, response) => {
    if (isCrowded(addressOf(request))) refuse(response, new Rejection('tooMany', 'Too many connections'));
    else if (request.url?.startsWith('/api/')) answer(routes, request, response);
    else site(request, response);
  });
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES + FRAME_HEADER,
    pingInterval: 2000,
    pingMaxRetries: 5,
  });
  transport.attachToServer(http, {
    filter(request) {
      const welcome = SEAT_URL.test(request.url ?? '');
      if (!welcome) request.socket.destroy();
      return welcome;
    },
  });

  return {
    url: urlOf(host, port),
    addresses: addressesOf(host).map((ip) => urlOf(ip, port)),
    async close() {
      await Promise.all([matchMaker.gracefullyShutdown(), beacon?.close(), bots.close()]);
      transport.shutdown();
      http.close().closeAllConnections();
    },
  };
}
