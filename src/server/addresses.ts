import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const EVERY_INTERFACE = '0.0.0.0';

const isEvery = (host: string) => host === EVERY_INTERFACE || host === '::';

/** Home routers hand out 192.168.x.x, while the other private ranges are as often a VPN or a container bridge. */
const likelihood = (address: string) =>
  address.startsWith('192.168.') ? 2 : address.startsWith('10.') ? 1 : 0;

/** The IPv4 addresses at which others reach a server that listens on `host`, the likeliest first. */
export function addressesOf(host: string): string[] {
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && (isEvery(host) || address === host),
    )
    .map(({ address }) => address)
    .sort((a, b) => likelihood(b) - likelihood(a));
}

export function urlOf(host: string, port: number): string {
  const name = isEvery(host) ? '127.0.0.1' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
}

/** A database's or Redis's URL, fit for a log. A query string may hold a password too. */
export function withoutPassword(address: string): string {
  const { protocol, username, host, pathname } = new URL(address);
  return `${protocol}//${username && `${username}@`}${host}${pathname}`;
}
