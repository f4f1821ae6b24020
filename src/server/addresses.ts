import { isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

export const EVERY_INTERFACE = '0.0.0.0';

const isEvery = (host: string) => host === EVERY_INTERFACE || host === '::';

type Adapter = NetworkInterfaceInfo & { name: string };

/** Adapters of containers, virtual machines and VPNs, as Linux, macOS and Windows name them. */
const VIRTUAL_NAME =
  /^(docker|podman|br-|veth|virbr|lx[cd]br|cni|flannel|vboxnet|vmnet|vnic|bridge\d|u?tun|tap|wg|zt|ppp)|virtualbox|vmware|tailscale|zerotier|vpn/i;
/** Windows may call one just "Ethernet 2". These are the hardware addresses of VirtualBox's, VMware's and Docker's. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|02:42)/i;

/** How likely it is that a guest's phone can reach this address. */
function likelihood({ name, mac, address }: Adapter): number {
  // An adapter gives itself such an address when it finds no network.
  if (address.startsWith('169.254.')) return 3;
  const isReal = !VIRTUAL_NAME.test(name) && !VIRTUAL_MAC.test(mac);
  // Home routers hand out 192.168.x.x, while the other private ranges are as often a VPN's.
  const range = address.startsWith('192.168.') ? 2 : address.startsWith('10.') ? 1 : 0;
  return (isReal ? 4 : 0) + range;
}

function adaptersOf(host: string, interfaces: ReturnType<typeof networkInterfaces>): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ ...entry, name })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .filter(({ address }) => isEvery(host) || address === host);
}

const isNamed = (adapter: Adapter, choice?: string) => adapter.address === choice || adapter.name === choice;

/**
 * The IPv4 addresses at which others reach a server that listens on `host`. The first is the `chosen` address or
 * adapter, or else the likeliest.
 */
export function addressesOf(host: string, chosen?: string, interfaces = networkInterfaces()): string[] {
  return adaptersOf(host, interfaces)
    .sort((a, b) => Number(isNamed(b, chosen)) - Number(isNamed(a, chosen)) || likelihood(b) - likelihood(a))
    .map(({ address }) => address);
}

export function checkInvite(host: string, chosen: string): void {
  const adapters = adaptersOf(host, networkInterfaces());
  if (adapters.some((adapter) => isNamed(adapter, chosen))) return;
  const choices = adapters.map(({ name, address }) => `${address} (${name})`).join(', ');
  throw new Error(
    `Cannot use --invite ${chosen}: the server listens on ${choices || 'no network. Add --lan'}.`,
  );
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
