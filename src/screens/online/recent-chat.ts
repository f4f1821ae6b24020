import { signal } from '@preact/signals';
import { type ChatLine, type RoomClient, SMALL_ROUND } from '../../net/index.ts';

const MAX_LINES = 3;
const SHOWN_MS = 7000;

/** The last few lines of chat that came while the lobby was out of sight. */
export class RecentChat {
  readonly lines = signal<{ line: ChatLine; at: number }[]>([]);

  add(line: ChatLine, { round, state }: RoomClient, now: number): void {
    // In a crowd people come and go all the time, which is no reason to distract those who are playing.
    const inCrowdedRound = !round?.result && (state?.members.length ?? 0) > SMALL_ROUND;
    if (inCrowdedRound && (line.kind === 'joined' || line.kind === 'left')) return;
    this.lines.value = [...this.lines.peek(), { line, at: now }].slice(-MAX_LINES);
  }

  /** Drops the oldest line once it has been shown long enough. */
  update(now: number): void {
    const lines = this.lines.peek();
    if (lines.length > 0 && now - lines[0].at > SHOWN_MS) this.lines.value = lines.slice(1);
  }
}
