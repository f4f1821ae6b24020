import { type Planner, workerPlanner } from '../bot/index.ts';

let planner: Planner | undefined;

/** One worker plans for every bot and hint of the page. It starts when it is first asked. */
export const pagePlanner: Planner = (request) => {
  planner ??= workerPlanner(new Worker(new URL('../bot/worker.ts', import.meta.url), { type: 'module' }));
  return planner(request);
};
