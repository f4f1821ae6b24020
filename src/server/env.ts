import type { Planner } from '../bot/index.ts';
import type { Placing } from '../net/index.ts';
import type { FinishedMatch, StoredMatch } from './database/matches.ts';
import type { FinishedRun } from './database/runs.ts';

/** Where results go. Each call is refused with a Refusal, or is on the disk when it resolves. */
export interface ResultStore {
  addRun(run: FinishedRun): Promise<Placing>;
  addMatch(match: FinishedMatch): Promise<StoredMatch>;
  /** Whether a run under this name could be stored now. */
  admit(name: string): Promise<void>;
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
  planner: Planner;
  /** How many more bots the server will play. */
  botsLeft(): number;
  /** Whether the server has so many rooms that even small rounds relay only at a tick. */
  crowded(): boolean;
  results: ResultStore;
}
