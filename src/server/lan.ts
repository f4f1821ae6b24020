import { randomBytes } from 'node:crypto';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import Bonjour from 'bonjour-service';
import { parseJson, validate } from '../game/index.ts';
import { type FoundServer, ServerInfoSchema } from '../net/index.ts';
import { addressesOf, EVERY_INTERFACE, urlOf } from './addresses.ts';
import { readText } from './read-text.ts';

const SERVICE = 'stackglow';
/** Wi-Fi loses multicast easily, so a search asks several times. */
const QUERIES = 4;
const QUERY_GAP_MS = 400;
const MAX_SERVERS = 32;
const MAX_ANSWER_BYTES = 100_000;
const REQUEST_TIMEOUT_MS = 3000;

/** One responder for each interface: left to itself, mDNS speaks only where the default route goes. */
function openResponders(host: string): Bonjour[] {
  return addressesOf(host).map((address) => {
    const options: object = { interface: address, bind: EVERY_INTERFACE };
    const warn = (error: Error) => console.error(`mDNS does not work on ${address}: ${error.message}`);
    const responder = new Bonjour(options, warn);
    // biome-ignore lint/complexity/useLiteralKeys: it is private, yet a taken port 5353 would end the process
    responder['server'].mdns.on('error', warn);
    return responder;
  });
}

/** Asks a server that mDNS found to describe itself. No redirect is followed, so no other machine is asked. */
async function describe(url: string): Promise<FoundServer[]> {
  try {
    const text = await new Promise<string>((resolve, reject) => {
      const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
      get(`${url}api/server`, { signal, agent: false }, (response) =>
        resolve(readText(response, MAX_ANSWER_BYTES)),
      ).on('error', reject);
    });
    return [{ url, info: validate(ServerInfoSchema, parseJson(text)) }];
  } catch {
    return [];
  }
}

async function search(responders: Bonjour[], except?: string): Promise<FoundServer[]> {
  const urls = new Map<string, string>();
  const browsers = responders.map((responder) =>
    responder.find({ type: SERVICE }, ({ name, referer, port }) => {
      if (referer && name !== except && !urls.has(name)) urls.set(name, urlOf(referer.address, port));
    }),
  );
  for (let n = 0; n < QUERIES; n++) {
    for (const browser of browsers) browser.update();
    await sleep(QUERY_GAP_MS);
  }
  for (const browser of browsers) browser.stop();
  return (await Promise.all([...new Set(urls.values())].slice(0, MAX_SERVERS).map(describe))).flat();
}

export async function findServers(): Promise<FoundServer[]> {
  const responders = openResponders(EVERY_INTERFACE);
  const found = await search(responders);
  for (const responder of responders) responder.destroy();
  return found;
}

/** Announces a server on the LAN, and finds the others. */
export class LanAnnouncer {
  /** The name is random, so that two servers on one machine, or on clones of one, never clash. */
  private readonly name = `stackglow-${randomBytes(4).toString('hex')}`;
  private readonly responders: Bonjour[];
  private searching: Promise<FoundServer[]> | null = null;

  constructor(host: string, port: number) {
    const { name } = this;
    this.responders = openResponders(host);
    for (const responder of this.responders) {
      responder.publish({
        name,
        host: `${name}.local`,
        type: SERVICE,
        port,
        probe: false,
        disableIPv6: true,
      });
    }
  }

  /** Searches for the other servers. Callers during a search share its result. */
  findOthers(): Promise<FoundServer[]> {
    this.searching ??= search(this.responders, this.name).finally(() => {
      this.searching = null;
    });
    return this.searching;
  }

  async close(): Promise<void> {
    await Promise.all(
      this.responders.map((responder) => new Promise((done) => responder.unpublishAll(done))),
    );
    for (const responder of this.responders) responder.destroy();
  }
}
