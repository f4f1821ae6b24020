import { createServer, type RequestListener } from 'node:http';
import { hostname } from 'node:os';
import { matchMaker } from '@colyseus/core';
import proxyAddress from 'proxy-addr';
import type { EventList } from '../net/events/index.ts';
import { addressesOf, checkInvite, urlOf } from './addresses.ts';
import type { StorageOptions } from './database/open.ts';
import { resultStoreIn } from './database/result-store.ts';
import { Store } from './database/store.ts';
import { withDeadline } from './deadline.ts';
import { eventRoutes } from './events/event-routes.ts';
import { EventStore } from './events/event-store.ts';
import { hostEvents } from './hosting/event-rooms.ts';
import { Matchmaker } from './hosting/matchmaking.ts';
import { RoomHost } from './hosting/room-host.ts';
import { emptiestProcess } from './hosting/room-list.ts';
import { acceptSockets } from './hosting/transport.ts';
import { handleApiRequest, type Routes, sendRefusal, sendServerError } from './http/api.ts';
import { limitConnections } from './http/connections.ts';
import { listen } from './http/listen.ts';
import { operatorRoutes } from './http/operator-routes.ts';
import { resultRoutes } from './http/result-routes.ts';
import { roomRoutes } from './http/room-routes.ts';
import { serveSite } from './http/site.ts';
import { LanAnnouncer } from './lan.ts';
import { SERVER_LIMITS, type ServerLimits } from './limits.ts';
import { countedAddress } from './per-address.ts';
import { Refusal } from './refusal.ts';
import { cabinetRoutes } from './venue/cabinet-routes.ts';
import { GameChecker } from './venue/game-checker.ts';
import { OperatorKey, readOperatorKey } from './venue/operator-key.ts';
import { operatorPageRoutes } from './venue/operator-page-routes.ts';

export interface ServerOptions extends StorageOptions {
  port: number;
  host: string;
  /** Whether to announce the server by mDNS, and search for others on request. */
  lan?: boolean;
  /** The address or the adapter that guests are given first. */
  invite?: string;
  redis?: string;
  /** Where browsers open this process's sockets, as `host[:port][/path]`. */
  publicAddress?: string;
  /** The proxies whose X-Forwarded-For is believed. */
  trustProxy?: string[];
  /** Who may create an event. */
  events?: EventList['creators'];
  clientDir: string;
  limits?: ServerLimits;
}

export interface RunningServer {
  /** This machine reaches the server at `url`, and other machines at `addresses`. */
  url: string;
  addresses: string[];
  /** Fails while the database is down. */
  operatorKey(): Promise<string>;
  /** Takes nothing new, and resolves when running rounds and runs have ended. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

/** How long a stopping server waits for a Redis or a database that may be down. */
const SHUTDOWN_TIMEOUT_MS = 3000;

/** Serves the client, the API and the rooms on one port. Colyseus allows one at a time in a process. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, limits = SERVER_LIMITS } = options;
  if (options.invite) checkInvite(host, options.invite);
  const store = new Store(options);
  await store.start();
  const cluster = options.redis
    ? await (await import('./hosting/cluster.ts')).Cluster.connect(options.redis)
    : null;

  const http = createServer({ headersTimeout: 20_000, requestTimeout: 30_000 });
  const trusts = proxyAddress.compile(options.trustProxy ?? []);
  const hasTooManyConnections = limitConnections(http, limits, (address) => trusts(address, 0));
  const port = await listen(http, options.port, host);
  const addresses = () => addressesOf(host, options.invite).map((ip) => urlOf(ip, port));
  const url = urlOf(host, port);
  const publicAddress = options.publicAddress ?? (cluster ? new URL(addresses()[0] ?? url).host : undefined);

  const results = resultStoreIn(store);
  const roomHost = new RoomHost(results, limits);
  const joined = matchMaker
    .setup(cluster?.presence, cluster?.driver, publicAddress, emptiestProcess)
    .then(() => matchMaker.accept());
  const announcer = options.lan ? new LanAnnouncer(host, port) : null;
  const matchmaker = new Matchmaker(roomHost, results, cluster, limits);
  // Only a LAN's guests are told the machine's name and its addresses.
  const machine = () =>
    announcer ? { name: hostname(), addresses: addresses() } : { name: '', addresses: [] };
  const operatorKey = new OperatorKey(store, limits.guessesPerAddress);
  const eventStore = new EventStore(store);
  const events = hostEvents(eventStore, roomHost, cluster, limits);
  const creators = options.events ?? 'anyone';
  const checker = new GameChecker();
  const routes: Routes = {
    ...roomRoutes({ matchmaker, cluster, announcer, machine }),
    ...resultRoutes(store, limits.readsPerAddress),
    ...operatorRoutes(roomHost, store, cluster),
    ...operatorPageRoutes(store, options, operatorKey),
    ...cabinetRoutes({ store, limits, checker, addresses }),
    ...eventRoutes({ host: events.host, store: eventStore, results, limits, creators, operatorKey }),
  };
  const site = serveSite(options.clientDir, publicAddress !== undefined);
  const respond: RequestListener = (request, response) => {
    const { remoteAddress } = request.socket;
    if (!remoteAddress) response.destroy();
    else if (hasTooManyConnections(remoteAddress))
      sendRefusal(response, new Refusal('tooMany', 'Too many connections'));
    else if (!handleApiRequest(routes, request, response, countedAddress(proxyAddress(request, trusts))))
      site(request, response);
  };
  http.on('request', (request, response) =>
    joined.then(() => respond(request, response)).catch((error) => sendServerError(request, response, error)),
  );
  const transport = acceptSockets(http);
  await joined;
  void cluster?.keepRoomListCurrent();

  let leaving: Promise<unknown> | undefined;
  /** Leaves the cluster, so that no other process opens rooms in this one. */
  function leave(): Promise<unknown> {
    leaving ??= matchMaker.gracefullyShutdown();
    return leaving;
  }
  return {
    url,
    addresses: addresses(),
    operatorKey: () => store.write(readOperatorKey),
    drain() {
      void leave();
      return roomHost.drain().then(() => store.settle());
    },
    async close() {
      cluster?.close();
      events.close();
      const closing = [leave(), roomHost.close(), announcer?.close(), checker.close(), store.close()];
      await withDeadline(Promise.all(closing), SHUTDOWN_TIMEOUT_MS).catch(() => {});
      transport.shutdown();
      http.close().closeAllConnections();
    },
  };
}
