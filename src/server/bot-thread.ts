import { MessageChannel, type Worker } from 'node:worker_threads';
import { type Planner, workerPlanner } from '../bot/index.ts';
import { log } from './log.ts';
import { startThread } from './threads.ts';

/** The thread in which a process's bots search. It starts at the first request, and again after it has died. */
export class BotThread {
  private running: { worker: Worker; plan: Planner } | null = null;
  private closing: Promise<unknown> | null = null;

  readonly plan: Planner = (request) => {
    if (this.closing) return Promise.reject(new Error("The bots' thread is closed"));
    this.running ??= this.start();
    return this.running.plan(request);
  };

  /** Each bot that shares the thread may call this. */
  async close(): Promise<void> {
    this.closing ??= Promise.resolve(this.running?.worker.terminate());
    await this.closing;
  }

  private start() {
    const { port1, port2 } = new MessageChannel();
    const worker = startThread('bot-worker', { workerData: port2, transferList: [port2] });
    worker.on('error', (error) => log.error(error, "the bots' thread failed"));
    worker.on('exit', () => {
      this.running = null;
    });
    return { worker, plan: workerPlanner(port1) };
  }
}
