import type { Server } from 'node:net';
import type { ServerLimits } from '../limits.ts';

/** Returns whether an address is past its share of connections, which its requests are then told. A proxy has no share. */
export function limitConnections(
  server: Server,
  limits: ServerLimits,
  isProxy: (address: string) => boolean,
): (address: string) => boolean {
  const open = new Map<string, number>();
  server.maxConnections = limits.connections;
  server.on('connection', (socket) => {
    const address = socket.remoteAddress ?? '';
    if (isProxy(address)) return;
    const count = (open.get(address) ?? 0) + 1;
    open.set(address, count);
    socket.once('close', () => {
      const left = (open.get(address) ?? 1) - 1;
      if (left > 0) open.set(address, left);
      else open.delete(address);
    });
    // A few more may stay just long enough to hear the reason.
    if (count > limits.connectionsPerAddress + 16) socket.destroy();
  });
  return (address) => (open.get(address) ?? 0) > limits.connectionsPerAddress;
}
