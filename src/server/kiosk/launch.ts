import { once } from 'node:events';
import { dirname, join, resolve } from 'node:path';
import { fileOf } from '../database/open.ts';
import { log } from '../log.ts';
import { runsAsRoot } from './browser-flags.ts';
import { BrowserProcess, isInUse } from './browser-process.ts';
import { findBrowser } from './find-browser.ts';
import { keepRunning } from './keep-running.ts';
import { type ServerFlags, ServerProcess } from './server-process.ts';
import { serviceUnit } from './service-unit.ts';

export interface LaunchOptions {
  kiosk: boolean;
  /** Another server to use, in place of starting one with `serverFlags`. */
  server?: string;
  serverFlags: ServerFlags & { data?: string; 'log-level'?: string };
  browser?: string;
  profile?: string;
  extraFlags: string[];
  /** The options of the page's link, such as `price=2&lang=zh`. */
  options?: string;
  /** Seconds. */
  hangTimeout: number;
  printService?: boolean;
}

function browserPathOf(chosen = process.env.CHROME_PATH): string {
  const path = findBrowser(chosen);
  if (path) return path;
  if (chosen) throw new Error(`There is no browser at ${chosen}.`);
  throw new Error('No Chrome, Chromium or Edge was found. Install one, or name it with --browser PATH.');
}

function printService(query: URLSearchParams): void {
  if (query.has('pin')) throw new Error('A service with pin=reset would forget the PIN at every start.');
  const words = process.argv.slice(1).filter((word) => word !== '--print-service');
  console.log(serviceUnit([process.execPath, ...words], process.cwd(), process.env));
}

/** Runs the game in a browser of its own, with its server, until it is told to stop or the player closes the window. */
export async function launch(options: LaunchOptions): Promise<void> {
  const { kiosk, serverFlags, extraFlags } = options;
  const query = new URLSearchParams(options.options);
  if (options.printService) return printService(query);
  const path = browserPathOf(options.browser);
  const profile = resolve(
    options.profile ?? join(dirname(fileOf(serverFlags)), kiosk ? 'kiosk-profile' : 'window-profile'),
  );
  if (await isInUse(profile))
    throw new Error(`A browser is already using ${profile}. Close it, or give this one another --profile.`);
  log.level = serverFlags['log-level'] ?? log.level;
  if (runsAsRoot()) log.warn('the browser has no sandbox, because it runs as root');

  const timeoutMs = options.hangTimeout * 1000;
  const [browserStop, serverStop] = [new AbortController(), new AbortController()];
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => browserStop.abort());

  async function browse(server: string): Promise<void> {
    const browser = new BrowserProcess(timeoutMs);
    console.log(`The browser keeps its data in ${profile}`);
    const run = () => {
      const url = `${server}#/${kiosk ? 'kiosk' : ''}${query.size > 0 ? `?${query}` : ''}`;
      // Otherwise a browser that is started again would forget the new PIN too.
      query.delete('pin');
      return browser.run({ path, profile, url, kiosk, extraFlags }, browserStop.signal);
    };
    await keepRunning('browser', run, browserStop.signal);
  }

  if (options.server) return browse(options.server);
  const server = new ServerProcess(serverFlags, timeoutMs);
  const serving = keepRunning('server', () => server.run(serverStop.signal), serverStop.signal);
  try {
    const url = await Promise.race([server.url, serving, once(browserStop.signal, 'abort')]);
    if (typeof url === 'string') await browse(url);
  } finally {
    serverStop.abort();
    await serving;
  }
}
