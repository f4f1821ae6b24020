import { createRequire } from 'node:module';
import { Worker, type WorkerOptions } from 'node:worker_threads';

/** Starts a built worker. The `imports` of package.json find it from the sources and the build alike. */
export function startThread(
  name: 'bot-worker' | 'check-worker' | 'sqlite-worker',
  options: WorkerOptions,
): Worker {
  return new Worker(createRequire(import.meta.url).resolve(`#built/${name}`), options);
}
