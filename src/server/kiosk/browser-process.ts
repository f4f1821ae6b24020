import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { type BrowserPlan, browserFlags } from './browser-flags.ts';
import { exitOf, giveTimeTo } from './child.ts';
import { DevTools } from './devtools.ts';
import { PAGE_CLOSED, PageWatch } from './page-watch.ts';

/** How many characters of a browser's error output are kept, to explain why it could not start. */
const KEPT_ERROR_TEXT = 1000;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** A second browser would hand its page to the first, which then shows two. On Windows this cannot tell. */
export async function isInUse(profile: string): Promise<boolean> {
  const socket = connect(join(profile, 'SingletonSocket'));
  const connected = await once(socket, 'connect').catch(() => null);
  socket.destroy();
  return connected !== null;
}

/** A tab that hangs would outlive its browser. */
function killWithChildren(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
  } catch {
    // They have all gone already.
  }
}

export class BrowserProcess {
  private hasStarted = false;

  constructor(private readonly timeoutMs: number) {}

  /**
   * Runs the browser until it or its page is lost, and says why, or gives null if the player closed their window.
   * It throws if the browser has never been able to start.
   */
  async run(plan: BrowserPlan, stopping: AbortSignal): Promise<string | null> {
    const child = spawn(plan.path, browserFlags(plan), {
      detached: HAS_PROCESS_GROUPS,
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    });
    let errorText = '';
    child.stderr?.setEncoding('utf8').on('data', (text) => {
      errorText = (errorText + text).slice(-KEPT_ERROR_TEXT);
    });
    const devTools = new DevTools(child.stdio[3] as Writable, child.stdio[4] as Readable);
    const exit = exitOf(child).catch((error) => error.message);
    const ended = new AbortController();
    const cause = await Promise.race([
      exit,
      new PageWatch(devTools, plan, this.timeoutMs).untilLost(ended.signal),
      once(stopping, 'abort', { signal: ended.signal }).then(() => null),
    ]);
    ended.abort();
    // A browser that is asked to close writes what its pages have stored.
    devTools.send('Browser.close').catch(() => {});
    await giveTimeTo(exit);
    killWithChildren(child);
    await exit;

    this.hasStarted ||= devTools.hasAnswered;
    if (!this.hasStarted && child.signalCode !== 'SIGKILL' && cause !== null)
      throw new Error(`${plan.path} could not start: ${cause}.\n${errorText}`.trim());
    const closedByPlayer = child.exitCode === 0 && (cause === PAGE_CLOSED || cause === (await exit));
    return closedByPlayer && !plan.kiosk ? null : cause;
  }
}
