import * as v from 'valibot';
import { MATCH_MODES, MAX_PLAYERS, RULE_SET_NAMES, wholeNumber } from '../game/index.ts';
import { MAX_NAME_LENGTH } from './limits.ts';
import { tidyText } from './tidy-text.ts';

// What a server tells anyone who asks. It is validated, because a LAN search asks strangers.

const line = (length: number) =>
  v.pipe(
    v.string(),
    v.transform((text) => tidyText(text, length)),
  );

const ListedRoomSchema = v.object({
  code: v.pipe(v.string(), v.regex(/^\w{1,16}$/)),
  watchKey: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  host: line(MAX_NAME_LENGTH),
  mode: v.picklist(MATCH_MODES),
  rules: v.picklist(RULE_SET_NAMES),
  players: wholeNumber(0, MAX_PLAYERS),
  playing: v.boolean(),
  /** How many newcomers the room would take. A server of the first release does not say. */
  freeSeats: v.optional(wholeNumber(0, MAX_PLAYERS)),
});
export type ListedRoom = v.InferOutput<typeof ListedRoomSchema>;

export const ServerInfoSchema = v.object({
  version: line(16),
  /** The machine's name, and where guests reach it. Both are empty on a server that keeps to loopback. */
  name: line(64),
  addresses: v.array(line(100)),
  /** Whether it announces itself on the LAN and can search it. */
  lan: v.boolean(),
  rooms: v.array(ListedRoomSchema),
});
export type ServerInfo = v.InferOutput<typeof ServerInfoSchema>;

const FoundServersSchema = v.array(
  v.object({ url: v.pipe(v.string(), v.startsWith('http://')), info: ServerInfoSchema }),
);
export type FoundServer = v.InferOutput<typeof FoundServersSchema>[number];

const REQUEST_TIMEOUT_MS = 10_000;

async function ask<Output>(url: URL, schema: v.GenericSchema<unknown, Output>): Promise<Output | null> {
  try {
    const response = await fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
    return v.parse(schema, await response.json());
  } catch {
    return null;
  }
}

/** Null where no Stackglow server answers, as on a static host. */
export function fetchServerInfo(server: string): Promise<ServerInfo | null> {
  return ask(new URL('api/server', server), ServerInfoSchema);
}

/** The watch key of the busiest public room, or null where there is none. */
export function fetchBusiestKey(server: string): Promise<string | null> {
  return ask(new URL('api/busiest', server), ListedRoomSchema.entries.watchKey);
}

/** A browser cannot listen to mDNS, so its server searches for it. */
export function fetchLanServers(server: string): Promise<FoundServer[] | null> {
  return ask(new URL('api/lan', server), FoundServersSchema);
}
