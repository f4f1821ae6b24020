import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { validate } from '../../game/index.ts';
import { type Entry, EntrySchema, MAX_MESSAGE_BYTES, type ServerInfo, VERSION } from '../../net/index.ts';
import { withDeadline } from '../deadline.ts';
import type { Cluster } from '../hosting/cluster.ts';
import type { Matchmaker } from '../hosting/matchmaking.ts';
import { busiestKey, findStandings, listRooms } from '../hosting/room-list.ts';
import type { LanAnnouncer } from '../lan.ts';
import { Refusal } from '../refusal.ts';
import { type Call, type Routes, readJsonBody } from './api.ts';

/** This is longer than Colyseus takes to find that a room's process is dead. */
const REDIS_TIMEOUT_MS = 8000;

async function readEntry(request: IncomingMessage): Promise<Entry> {
  const body = await readJsonBody(request, MAX_MESSAGE_BYTES);
  const { version } = validate(v.object({ version: v.string() }), body);
  if (version !== VERSION) throw new Refusal('version', `This server speaks version ${VERSION}`);
  return validate(v.object({ entry: EntrySchema }), body).entry;
}

interface RoomRoutesOptions {
  matchmaker: Matchmaker;
  cluster: Cluster | null;
  announcer: LanAnnouncer | null;
  /** What the server tells of its machine. */
  machine(): Pick<ServerInfo, 'name' | 'addresses'>;
}

export function roomRoutes({ matchmaker, cluster, announcer, machine }: RoomRoutesOptions): Routes {
  /** Wraps a route that reads the list of rooms, which would otherwise wait for as long as Redis is down. */
  const needingRedis =
    <T>(route: (call: Call) => Promise<T>) =>
    async (call: Call) => {
      if (!cluster) return route(call);
      const down = new Refusal('busy', 'Redis is down');
      if (!cluster.up) throw down;
      return withDeadline(route(call), REDIS_TIMEOUT_MS, down).catch((error) => {
        // A client tries again after this refusal, and may come back to its seat.
        throw error?.name === 'ReplyError' ? down : error;
      });
    };
  return {
    'GET /api/server': async (call): Promise<ServerInfo> => {
      const rooms = await needingRedis(listRooms)(call).catch(() => []);
      return { version: VERSION, ...machine(), lan: announcer !== null, rooms };
    },
    'GET /api/lan': async () => announcer?.findOthers() ?? [],
    'GET /api/busiest': needingRedis(busiestKey),
    'GET /api/standings': needingRedis(({ query }) => findStandings(query.get('key'))),
    'POST /api/enter': needingRedis(async ({ request, address }) =>
      matchmaker.reserve(await readEntry(request), address),
    ),
  };
}
