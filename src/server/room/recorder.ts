import type { StoredMatch } from '../database/matches.ts';
import type { ServerEnv } from '../env.ts';
import { sendMessage } from '../peer-group.ts';
import { Refusal } from '../refusal.ts';
import type { Match } from './match.ts';
import type { Referee } from './referee.ts';

export const RETRY_DELAY_MS = 5000;
/** While the database is down, a room holds on to this many matches. Past that it gives up the oldest. */
const MAX_UNSTORED_MATCHES = 10;

interface Unstored {
  /** Whether the match has changed since the last write began. */
  changed: boolean;
  /** When to try again after an error. Null while a write is under way. */
  retryAt: number | null;
}

/** Where a room's results go. A result is announced once it is no longer `writing`. */
export interface MatchRecorder {
  readonly busy: boolean;
  statusOf(match: Match): 'stored' | 'writing' | 'failed';
  /** `finished` is the round that has just been decided, unless only the score has changed. */
  save(match: Match, finished?: Referee): void;
  retry(now: number): void;
}

/** Keeps the database up to date with a room's matches. Each write holds a whole match, so it makes up for any that failed. */
export class Recorder implements MatchRecorder {
  private readonly unstored = new Map<Match, Unstored>();

  constructor(private readonly env: ServerEnv) {}

  get busy(): boolean {
    return [...this.unstored.values()].some(({ retryAt }) => retryAt === null);
  }

  statusOf(match: Match): 'stored' | 'writing' | 'failed' {
    const entry = this.unstored.get(match);
    if (!entry) return 'stored';
    return entry.retryAt === null ? 'writing' : 'failed';
  }

  save(match: Match): void {
    if (!match.isWorthStoring) return;
    const entry = this.unstored.get(match);
    if (entry?.retryAt === null) entry.changed = true;
    else this.write(match);
    const [oldest] = this.unstored.keys();
    if (this.unstored.size > MAX_UNSTORED_MATCHES) this.unstored.delete(oldest);
  }

  /** Tries again to store the matches whose retry is due by `now`. */
  retry(now: number): void {
    for (const [match, { retryAt }] of this.unstored)
      if (retryAt !== null && now >= retryAt) this.write(match);
  }

  private write(match: Match): void {
    const entry: Unstored = { changed: false, retryAt: null };
    const record = match.toRecord();
    this.unstored.set(match, entry);
    if (!record) {
      entry.retryAt = Number.POSITIVE_INFINITY;
      return;
    }
    this.env.results.saveMatch(record).then(
      (stored) => {
        if (entry.changed) this.write(match);
        else this.confirm(match, stored);
      },
      (error) => {
        // A match that the operator has removed stays removed.
        if (error instanceof Refusal && error.fault === 'noEntry') this.unstored.delete(match);
        else entry.retryAt = this.env.now() + RETRY_DELAY_MS;
      },
    );
  }

  private confirm(match: Match, { id, ratings }: StoredMatch): void {
    this.unstored.delete(match);
    for (const [seat, { member }] of match.seats.entries()) {
      sendMessage(member.peer, { type: 'stored', id, rating: ratings.at(seat) ?? null });
    }
  }
}
