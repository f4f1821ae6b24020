import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { parseJson, validate } from '../../game/index.ts';
import { type Entry, EntrySchema, MAX_MESSAGE_BYTES, type ServerInfo, VERSION } from '../../net/index.ts';
import type { Cluster } from '../hosting/cluster.ts';
import type { Matchmaker } from '../hosting/matchmaking.ts';
import { busiestKey, findStandings, listRooms } from '../hosting/room-list.ts';
import type { Beacon } from '../lan.ts';
import { readText } from '../read-text.ts';
import { Rejection } from '../rejection.ts';
import type { Call, Routes } from './api.ts';

async function readEntry(request: IncomingMessage): Promise<Entry> {
  // Another site's page cannot send this type without asking first, and is never told yes.
  if (!request.headers['content-type']?.startsWith('application/json')) {
    throw new Rejection('malformed', 'The body must be application/json');
  }
  const body = parseJson(await readText(request.iterator({ destroyOnReturn: false }), MAX_MESSAGE_BYTES));
  const { version } = validate(v.object({ version: v.string() }), body);
  if (version !== VERSION) throw new Rejection('version', `This server speaks version ${VERSION}`);
  return validate(v.object({ entry: EntrySchema }), body).entry;
}

interface RoomRoutesOptions {
  matchmaker: Matchmaker;
  cluster: Cluster | null;
  beacon: Beacon | null;
  /** What the server tells of its machine. */
  machine(): Pick<ServerInfo, 'name' | 'addresses'>;
}

export function roomRoutes({ matchmaker, cluster, beacon, machine }: RoomRoutesOptions): Routes {
  const cutOff = () => cluster?.up === false;
  /** Without Redis a route would wait until it is back. */
  const shared = (route: (call: Call) => Promise<unknown>) => (call: Call) =>
    cutOff() ? Promise.reject(new Rejection('busy', 'Redis is down')) : route(call);
  return {
    'GET /api/server': async (): Promise<ServerInfo> => {
      return {
        version: VERSION,
        ...machine(),
        lan: beacon !== null,
        rooms: cutOff() ? [] : await listRooms(),
      };
    },
    'GET /api/lan': async () => beacon?.findOthers() ?? [],
    'GET /api/busiest': shared(busiestKey),
    'GET /api/standings': shared(({ query }) => findStandings(query.get('key'))),
    'POST /api/enter': shared(async ({ request, address }) =>
      matchmaker.reserve(await readEntry(request), address),
    ),
  };
}
