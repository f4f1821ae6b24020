import type { ClientRound } from '../../net/index.ts';
import { decidingMoment, REPLAY_MS, type SlowMotion } from './slow-motion.ts';

/** How long the winner's card stands before the replay. */
export const CARD_MS = 2000;

/** What is on air: a round, then its winner's card, its replay, and the card again until the next one. */
export class BroadcastTimeline {
  /** The last round stays here into the next one's countdown, while its card and replay run. */
  round: ClientRound | null = null;
  segment: 'waiting' | 'live' | 'card' | 'replay' = 'waiting';
  replay: SlowMotion | null = null;
  private endedAt: number | null = null;

  constructor(private readonly replays: boolean) {}

  /** Whether cutting to another room would interrupt nothing. */
  isIdle(now: number): boolean {
    return !this.round || (this.round.result?.continues === false && !this.isWrappingUp(now));
  }

  /** Gives up the card and the replay of a finished round, so that the next update can leave it at once. */
  cut(): void {
    this.endedAt = Number.NEGATIVE_INFINITY;
  }

  update(latest: ClientRound | null, now: number): void {
    const begun = latest !== null && latest.timeAt(now) >= 0;
    if (latest !== this.round && (begun || !this.isWrappingUp(now))) {
      this.round = latest;
      this.endedAt = this.replay = null;
    }
    if (this.round?.result && this.endedAt === null) {
      this.endedAt = now;
      this.replay = this.replays ? decidingMoment(this.round) : null;
    }
    if (this.endedAt === null) {
      this.segment = this.round ? 'live' : 'waiting';
      return;
    }
    const elapsed = now - this.endedAt - CARD_MS;
    this.segment = this.replay && elapsed >= 0 && elapsed < REPLAY_MS ? 'replay' : 'card';
    if (this.segment === 'replay') this.replay?.playTo(elapsed);
  }

  /** Whether the card or the replay of a finished round is still to be shown. */
  isWrappingUp(now: number): boolean {
    if (this.endedAt === null) return Boolean(this.round?.result);
    return now - this.endedAt < CARD_MS + (this.replay ? REPLAY_MS : CARD_MS);
  }
}
