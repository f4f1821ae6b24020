import type { RoundRecord } from '../../game/index.ts';
import type { PlayedRound } from '../../net/events/index.ts';
import type { Match } from '../room/match.ts';
import { type MatchRecorder, RETRY_DELAY_MS } from '../room/recorder.ts';
import type { Referee } from '../room/referee.ts';
import { playedRoundOf } from './played-round.ts';

/** `number` counts the room's rounds from 0. */
export interface FinishedRound {
  number: number;
  played: Omit<PlayedRound, 'replay'>;
  record: RoundRecord;
}

/** Reports a room's rounds to its event, one at a time and in order, and repeats a report until it is stored. */
export class RoundRecorder implements MatchRecorder {
  private readonly waiting: FinishedRound[] = [];
  private count = 0;
  /** When to try again after an error. Null unless the last report failed. */
  private retryAt: number | null = null;

  constructor(
    private readonly report: (round: FinishedRound) => Promise<void>,
    private readonly now: () => number,
  ) {}

  get busy(): boolean {
    return this.waiting.length > 0;
  }

  statusOf(): 'stored' | 'writing' | 'failed' {
    if (!this.busy) return 'stored';
    return this.retryAt === null ? 'writing' : 'failed';
  }

  save(_: Match, finished?: Referee): void {
    if (!finished) return;
    const record = finished.relayLog.record();
    const round = { number: this.count++, played: playedRoundOf(finished, record), record };
    if (this.waiting.push(round) === 1) this.reportNext();
  }

  retry(now: number): void {
    if (this.retryAt !== null && now >= this.retryAt) this.reportNext();
  }

  private reportNext(): void {
    this.retryAt = null;
    this.report(this.waiting[0]).then(
      () => {
        this.waiting.shift();
        if (this.busy) this.reportNext();
      },
      () => {
        this.retryAt = this.now() + RETRY_DELAY_MS;
      },
    );
  }
}
