import { setTimeout as sleep } from 'node:timers/promises';
import { format } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { setLogger } from '@colyseus/core/Logger';
import QRCode from 'qrcode';
import { EVERY_INTERFACE } from './addresses.ts';
import { locationOf } from './database/open.ts';
import { causeOf, log } from './log.ts';
import { type RunningServer, type ServerOptions, startServer } from './server.ts';

export interface ServeOptions extends Omit<ServerOptions, 'host'> {
  host?: string;
  /** How many seconds SIGTERM waits for running rounds. */
  drain: number;
  logLevel?: string;
}

/** A person at a terminal wants the address and any trouble. A service's log wants each event. */
function startLog(level = process.stderr.isTTY ? 'warn' : 'info'): void {
  log.level = level;
  // What Colyseus calls an error is mostly a client that came too late, or left.
  const forward = (...words: unknown[]) => log.debug({ from: 'colyseus' }, format(...words));
  // Colyseus does not wait for its writes to Redis, so a refused one would end the process without this.
  process.on('unhandledRejection', (error) => log.error({ cause: causeOf(error) }, 'a task failed'));
  setLogger({ debug: forward, error: forward, info: forward, trace: forward, warn: forward });
}

/** On a machine with much memory, V8 lets the heap grow to four times what is in use before it collects the garbage. */
function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=100');
}

/** SIGTERM lets running rounds finish. Ctrl+C, or a second signal, stops at once. */
function stopOnSignals(server: RunningServer, drainSeconds: number): void {
  let state: 'running' | 'draining' | 'stopped' = 'running';
  function stop(): void {
    if (state === 'stopped') return;
    state = 'stopped';
    log.info('stopped');
    server.close().finally(() => process.exit(0));
  }
  // A server that `kiosk` or `open` has started ends with that command, however it ends.
  process.on('disconnect', stop);
  process.on('SIGINT', stop).on('SIGTERM', () => {
    if (state !== 'running') return stop();
    state = 'draining';
    log.info({ seconds: drainSeconds }, 'waiting for running rounds');
    Promise.race([server.drain(), sleep(drainSeconds * 1000)]).then(stop);
  });
}

async function printInvitation(addresses: string[]): Promise<void> {
  if (addresses.length === 0) {
    console.log('Guests cannot reach it: it listens on no network. Connect to one, and leave out --host.');
    return;
  }
  console.log(`Guests on this network open ${addresses.join(' or ')}\n`);
  console.log(await QRCode.toString(`${addresses[0]}#/online`, { type: 'terminal', small: true }));
  if (addresses.length > 1) console.log(`The code opens ${addresses[0]}. --invite ADDRESS chooses another.`);
}

/** Only a person at a terminal is told the key. Programs read the other lines, and a service's log keeps them. */
async function printOperatorKey(server: RunningServer): Promise<void> {
  const key = process.stdout.isTTY && (await server.operatorKey().catch(() => null));
  if (key)
    console.log(
      `The operator's page is ${server.addresses[0] ?? server.url}#/operator, and its key is ${key}`,
    );
}

export async function serve(options: ServeOptions): Promise<void> {
  const host = options.host ?? (options.lan ? EVERY_INTERFACE : '127.0.0.1');
  startLog(options.logLevel);
  limitHeapGrowth();
  const server = await startServer({ ...options, host });
  stopOnSignals(server, options.drain);
  log.info({ url: server.url, database: locationOf(options) }, 'listening');
  console.log(`Stackglow is at ${server.url}`);
  process.send?.(server.url);
  if (options.lan) await printInvitation(server.addresses);
  await printOperatorKey(server);
}
