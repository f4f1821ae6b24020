import QRCode from 'qrcode';
import { EVERY_INTERFACE } from './addresses.ts';
import { startServer } from './server.ts';

export interface ServeOptions {
  port: number;
  host?: string;
  lan?: boolean;
  clientDir: string;
}

async function inviteGuests(addresses: string[]): Promise<void> {
  if (addresses.length === 0) {
    console.log('Guests cannot reach it: it listens on no network. Connect to one, and leave out --host.');
    return;
  }
  console.log(`Guests on this network open ${addresses.join(' or ')}\n`);
  console.log(await QRCode.toString(`${addresses[0]}#/online`, { type: 'terminal', small: true }));
}

export async function serve(options: ServeOptions): Promise<void> {
  const host = options.host ?? (options.lan ? EVERY_INTERFACE : '127.0.0.1');
  const server = await startServer({ ...options, host });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => server.close().finally(() => process.exit(0)));
  }
  console.log(`Stackglow is at ${server.url}`);
  if (options.lan) await inviteGuests(server.addresses);
}
