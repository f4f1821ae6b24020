import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '../log.ts';

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 10_000;
/** After a program has run for this long, the next wait is the shortest again. */
const STEADY_MS = 30_000;

/** Like `sleep`, but it ends quietly when `signal` aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => {});
}

/**
 * Runs a program again each time that it ends, until `signal` aborts. `run` resolves with the cause of its end, or with
 * null if it is not to run again. A program that keeps failing is started less and less often.
 */
export async function keepRunning(
  name: string,
  run: () => Promise<string | null>,
  signal: AbortSignal,
): Promise<void> {
  for (let wait = FIRST_WAIT_MS; !signal.aborted; wait = Math.min(LONGEST_WAIT_MS, wait * 2)) {
    const startedAt = performance.now();
    const cause = await run();
    if (cause === null || signal.aborted) return;
    if (performance.now() - startedAt >= STEADY_MS) wait = FIRST_WAIT_MS;
    log.warn({ cause }, `starting the ${name} again`);
    await pause(wait, signal);
  }
}
