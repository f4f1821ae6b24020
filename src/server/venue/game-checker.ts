import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { PostedGame } from '../../net/arcade/venue.ts';
import { withDeadline } from '../deadline.ts';
import { Refusal } from '../refusal.ts';
import { startThread } from '../threads.ts';
import type { CheckResult } from './check-worker.ts';

const CHECK_TIMEOUT_MS = 60_000;
const MAX_WAITING = 50;

/** Runs `checkGame` in a thread, one game at a time. The thread starts at the first, and again after it has failed. */
export class GameChecker {
  private worker: Worker | null = null;
  private turn: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  async check(game: PostedGame): Promise<string[]> {
    if (this.waiting >= MAX_WAITING) throw new Refusal('busy', 'Too many games wait to be checked');
    this.waiting++;
    const checking = this.turn.then(() => this.ask(game)).finally(() => this.waiting--);
    this.turn = checking.catch(() => {});
    const result = await checking;
    if ('refused' in result) throw new Refusal('forgery', result.refused);
    return result.entries;
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = null;
    await worker?.terminate();
  }

  private async ask(game: PostedGame): Promise<CheckResult> {
    this.worker ??= startThread('check-worker', {});
    this.worker.postMessage(game);
    try {
      return (await withDeadline(once(this.worker, 'message'), CHECK_TIMEOUT_MS))[0];
    } catch (error) {
      await this.close();
      throw error;
    }
  }
}
