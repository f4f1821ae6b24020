import { type Port, remoteCalls, serveCalls } from './calls.ts';
import { planMove } from './plan.ts';
import type { Plan, SearchRequest } from './search-request.ts';

export type { Port };

/** Whatever makes a bot's plans: `planMove` itself, or a worker that runs it. */
export type Planner = (request: SearchRequest) => Plan | Promise<Plan>;

const WORKER_FUNCTIONS = { planMove };

/** A planner that calls the `servePlanner` at the other end of a port. Any number of bots can share one. */
export function workerPlanner(port: Port): Planner {
  const worker = remoteCalls<typeof WORKER_FUNCTIONS>(port, 'bot');
  return (request) => worker.planMove(request);
}

export function servePlanner(port: Port): void {
  serveCalls(port, WORKER_FUNCTIONS);
}
