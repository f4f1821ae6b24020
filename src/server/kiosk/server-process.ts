import { fork } from 'node:child_process';
import { once } from 'node:events';
import { variableOf } from '../flags.ts';
import { CHECK_EVERY_MS, exitOf, giveTimeTo, statusAt } from './child.ts';
import { pause } from './keep-running.ts';

/** The values of the server's flags, by their long names. */
export type ServerFlags = Record<string, unknown>;

/** The server in a process of its own, so that nothing which happens to it can end the launcher. */
export class ServerProcess {
  /** Resolves once the server has first listened. */
  readonly url: Promise<string>;
  private hasListened = false;
  private announce = (_url: string) => {};

  constructor(
    private readonly flags: ServerFlags,
    private readonly timeoutMs: number,
  ) {
    this.url = new Promise((resolve) => {
      this.announce = resolve;
    });
  }

  /** Runs the server until it ends or hangs, and says why. It throws if the server has never been able to start. */
  async run(stopping: AbortSignal): Promise<string> {
    // Unlike flags, variables keep a database's password out of the list of processes.
    const variables = Object.entries(this.flags).map(([name, value]) => [
      variableOf(name),
      String(value ?? ''),
    ]);
    const child = fork(process.argv[1], [], { env: { ...process.env, ...Object.fromEntries(variables) } });
    const exit = exitOf(child);
    const ended = new AbortController();
    const watch = async () => {
      const [url] = await once(child, 'message');
      this.hasListened = true;
      // Scores and credits belong to the address, so a port that the system chose is kept.
      this.flags.port = new URL(url).port || 80;
      this.announce(url);
      return this.untilSilent(url, ended.signal);
    };
    const stopped = once(stopping, 'abort', { signal: ended.signal }).then(() => {
      child.kill('SIGINT');
      return giveTimeTo(exit).then(() => 'it was stopped');
    });
    const cause = await Promise.race([exit, watch(), stopped]).finally(() => ended.abort());
    child.kill('SIGKILL');
    await exit;
    if (!this.hasListened && child.exitCode && !stopping.aborted)
      throw new Error('The server could not start.');
    return cause;
  }

  private async untilSilent(url: string, signal: AbortSignal): Promise<string> {
    for (let answeredAt = performance.now(); !signal.aborted; await pause(CHECK_EVERY_MS, signal)) {
      if (await statusAt(url, this.timeoutMs)) answeredAt = performance.now();
      else if (performance.now() - answeredAt >= this.timeoutMs) break;
    }
    return `it did not answer for ${this.timeoutMs / 1000} s`;
  }
}
