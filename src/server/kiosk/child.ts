import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { withDeadline } from '../deadline.ts';

/** How often the server and the page are asked whether they are there. */
export const CHECK_EVERY_MS = 1000;
/** How long a program gets to end by itself. */
const CLOSE_TIMEOUT_MS = 5000;

/** Resolves when the process has ended, and rejects if it could not be started. */
export async function exitOf(child: ChildProcess): Promise<string> {
  const [code, signal] = await once(child, 'exit');
  return signal ? `it was ended by ${signal}` : `it exited with ${code}`;
}

/** Waits a little for a process that has been asked to end. */
export function giveTimeTo(exit: Promise<unknown>): Promise<unknown> {
  return withDeadline(exit, CLOSE_TIMEOUT_MS).catch(() => {});
}

/** The status with which this address answers, or null if it does not in time. */
export async function statusAt(url: string, timeoutMs: number): Promise<number | null> {
  const response = await fetch(url, { method: 'HEAD', signal: AbortSignal.timeout(timeoutMs) }).catch(
    () => null,
  );
  return response?.status ?? null;
}
