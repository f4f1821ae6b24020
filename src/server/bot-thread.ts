import { MessageChannel, type Worker } from 'node:worker_threads';
import { type Thinker, workerThinker } from '../bot/index.ts';
import { log } from './log.ts';
import { startThread } from './threads.ts';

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
    const worker = startThread('bot-worker', { workerData: port2, transferList: [port2] });
    worker.on('error', (error) => log.error(error, "the bots' thread failed"));
    return { worker, think: workerThinker(port1) };
  }
}
