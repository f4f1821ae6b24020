import { type BirpcReturn, createBirpc } from 'birpc';
import { startThread } from '../threads.ts';
import type { SqliteCalls } from './sqlite-worker.ts';

export interface SqliteThread {
  calls: BirpcReturn<SqliteCalls>;
  stop(): Promise<unknown>;
}

/** Opens a SQLite file in a thread of its own. Once the thread has ended, every call fails with the reason. */
export function startSqliteThread(file: string): SqliteThread {
  const worker = startThread('sqlite-worker', { workerData: file });
  let endedWith: Error | undefined;
  const calls = createBirpc<SqliteCalls>(
    {},
    {
      post(message) {
        if (endedWith) throw endedWith;
        worker.postMessage(message);
      },
      on: (handleMessage) => void worker.on('message', handleMessage),
      deserialize: ({ e: error, ...message }) => ({
        ...message,
        e: error && Object.assign(new Error(), error),
      }),
      // The store sets the deadlines, and a backup has none.
      timeout: -1,
    },
  );
  function handleEnd(error: Error): void {
    endedWith ??= error;
    calls.$rejectPendingCalls(({ reject }) => reject(endedWith));
  }
  worker.on('error', handleEnd).on('exit', () => handleEnd(new Error("SQLite's thread has ended")));
  return { calls, stop: () => worker.terminate() };
}

/**
 * Reads every page, and returns what is wrong with the first that is damaged, or null. It uses a connection of its
 * own, which holds up no result and has no pages cached.
 */
export async function findDamage(file: string): Promise<string | null> {
  const { calls, stop } = startSqliteThread(file);
  try {
    await calls.exec('pragma busy_timeout = 5000');
    const { rows } = await calls.query('pragma quick_check(1)', []);
    const [{ quick_check: finding }] = rows as { quick_check: string }[];
    return finding === 'ok' ? null : finding.replace(/\s+/g, ' ');
  } finally {
    await stop();
  }
}
