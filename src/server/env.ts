import type { Planner } from '../bot/index.ts';
import type { Placing, ShownRating } from '../net/index.ts';
import type { MatchRecord, StoredMatch } from './database/matches.ts';
import type { FinishedRun } from './database/runs.ts';

/**
 * Where results go. A result is on the disk when its call resolves. The call throws `Unconfirmed` if the result
 * may have been stored, and any other Refusal if it was not.
 */
export interface ResultStore {
  addRun(run: FinishedRun): Promise<Placing>;
  /** Takes the whole match so far, so a later call makes up for one that failed. */
  saveMatch(match: MatchRecord): Promise<StoredMatch>;
  /** Throws a Refusal unless a ranked run of this player could be stored now. */
  checkRanked(name: string, player: string): Promise<void>;
  ratingOf(player: string): Promise<ShownRating>;
  /** It answers false while the database is down, so that rooms go on. `player` is a player's id. */
  isBarred(name: string, player?: string | null): Promise<boolean>;
}

/** All that rooms and ranked runs need from outside, so that a test can supply it. */
export interface ServerEnv {
  /** Milliseconds on a steady clock. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  /** 32 bits that no client can guess. */
  randomSeed(): number;
  newToken(): string;
  /** The id of a run or a match. */
  newEntryId(): string;
  planner: Planner;
  /** How many more bots the server will play in this room. */
  botsLeft(): number;
  /** Whether the server has so many rooms that even small rounds relay only at a tick. */
  crowded(): boolean;
  results: ResultStore;
}
