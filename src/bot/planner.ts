import { type ChannelOptions, createBirpc } from 'birpc';
import { planMove } from './plan.ts';
import type { Plan, SearchRequest } from './search-request.ts';

/** Whatever makes a bot's plans: `planMove` itself, or a worker that runs it. */
export type Planner = (request: SearchRequest) => Plan | Promise<Plan>;

/** A Worker, a worker's own scope, or a MessagePort of the browser or of Node. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: object) => void): void;
  /** A browser's MessagePort delivers nothing until it is started. */
  start?(): void;
}

const WORKER_FUNCTIONS = { planMove };

function channelOf(port: Port): ChannelOptions {
  return {
    post: (message) => port.postMessage(message),
    on(handleMessage) {
      port.addEventListener('message', (event) => handleMessage((event as { data: unknown }).data));
      port.start?.();
    },
  };
}

/** A planner that calls the `servePlanner` at the other end of a port. Any number of bots can share one. */
export function workerPlanner(port: Port): Planner {
  // Calls have no timeout here, because each bot keeps its own in game time.
  const worker = createBirpc<typeof WORKER_FUNCTIONS>({}, { ...channelOf(port), timeout: -1 });
  for (const type of ['error', 'close']) {
    port.addEventListener(type, () => worker.$close(new Error(`The bot's worker has stopped (${type})`)));
  }
  return (request) => worker.planMove(request);
}

export function servePlanner(port: Port): void {
  createBirpc(WORKER_FUNCTIONS, channelOf(port));
}
