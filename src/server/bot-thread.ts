import { MessageChannel, Worker } from 'node:worker_threads';
import { type Thinker, workerThinker } from '../bot/index.ts';

/** The thread in which a process's bots think. It starts at the first question. */
export class BotThread {
  private running: { worker: Worker; think: Thinker } | null = null;

  readonly think: Thinker = (question) => {
    this.running ??= this.start();
    return this.running.think(question);
  };

  async close(): Promise<void> {
    await this.running?.worker.terminate();
  }

  private start() {
    const { port1, port2 } = new MessageChannel();
    // The build puts the worker beside every other file of the server.
    const file = new URL(/* @vite-ignore */ './bot-worker.js', import.meta.url);
    const worker = new Worker(file, { workerData: port2, transferList: [port2] });
    worker.on('error', (error) => console.error("The bots' thread failed:", error));
    return { worker, think: workerThinker(port1) };
  }
}
