import { type Thinker, workerThinker } from '../bot/index.ts';

let thinker: Thinker | undefined;

/** One worker thinks for every bot and hint of the page. */
export function pageThinker(): Thinker {
  thinker ??= workerThinker(new Worker(new URL('../bot/worker.ts', import.meta.url), { type: 'module' }));
  return thinker;
}
