import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Shared by tests and benchmarks, so it imports nothing of vitest.

/** The built command. `SERVER_DIR` points at a build elsewhere. */
export const CLI = join(process.env.SERVER_DIR || 'dist/server', 'cli.js');

/** Windows ends a child at once, whatever signal it is sent, so no handler of the child runs there. */
export const HAS_SIGNALS = process.platform !== 'win32';
/** What `stop` gives for a command that ended in good order. */
export const CLEAN_STOP = HAS_SIGNALS ? { code: 0, stderr: '' } : { stderr: '' };

/**
 * Runs `stackglow ...args`, behind a command such as `ip netns exec NAME` if one is given.
 * Unless told otherwise it logs only trouble, and has a data folder that goes with it.
 */
export function runCli(args, wrapper = [], variables = {}) {
  const data = mkdtempSync(join(tmpdir(), 'stackglow-'));
  const env = { ...process.env, STACKGLOW_DATA: data, STACKGLOW_LOG_LEVEL: 'warn', ...variables };
  const [command, ...rest] = [...wrapper, process.execPath, CLI, ...args];
  const child = spawn(command, rest, { env });
  const closed = once(child, 'close').finally(() => rmSync(data, { recursive: true }));
  const run = {
    child,
    stdout: '',
    stderr: '',
    exited: closed.then(([code]) => ({ code, stdout: run.stdout, stderr: run.stderr })),
    async printed(pattern) {
      while (!pattern.test(run.stdout)) {
        const ended = await Promise.race([once(child.stdout, 'data').then(() => false), closed]);
        if (ended && !pattern.test(run.stdout)) throw new Error(`It ended without ${pattern}: ${run.stderr}`);
      }
      return run.stdout.match(pattern)[0];
    },
    stop(signal = 'SIGINT') {
      child.kill(signal);
      return run.exited;
    },
  };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      run[stream] += text;
    });
  }
  return run;
}

/** A server on a free loopback port. */
export async function serveCli(args = [], wrapper = [], variables = {}) {
  const run = runCli(['--port', '0', ...args], wrapper, variables);
  return Object.assign(run, { url: await run.printed(/http:\S+/) });
}
