import type { Server } from 'node:net';
import type { ServerLimits } from '../limits.ts';
import { countedAddress } from '../per-address.ts';

/** Counts connections, except a proxy's. It returns a check of whether an address has more than its share. */
export function limitConnections(
  server: Server,
  limits: ServerLimits,
  isProxy: (address: string) => boolean,
): (address: string) => boolean {
  const open = new Map<string, number>();
  server.maxConnections = limits.connections;
  server.on('connection', (socket) => {
    if (isProxy(socket.remoteAddress ?? '')) return;
    const address = countedAddress(socket.remoteAddress ?? '');
    const count = (open.get(address) ?? 0) + 1;
    open.set(address, count);
    socket.once('close', () => {
      const left = (open.get(address) ?? 1) - 1;
      if (left > 0) open.set(address, left);
      else open.delete(address);
    });
    // A few more may stay just long enough to be told the reason.
    if (count > limits.connectionsPerAddress + 16) socket.destroy();
  });
  return (address) => (open.get(countedAddress(address)) ?? 0) > limits.connectionsPerAddress;
}
