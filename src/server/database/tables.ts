import type { Kysely } from 'kysely';
import type { MatchMode, SoloMode } from '../../game/index.ts';
import type { Period } from '../../net/index.ts';

/** Every table has one text key, `id`, by which a backup pages through it. Dates are milliseconds since 1970. */
export interface Tables {
  /** `id` is a hash of the secret, which is never stored. `rounds` counts the rated ones. */
  players: { id: string; name: string; name_key: string; rating: number; rounds: number };
  /** A lower `mark` is better: it is the time, or the score below zero. */
  runs: {
    id: string;
    player: string;
    mode: SoloMode;
    date: number;
    mark: number;
    time: number;
    score: number;
    lines: number;
    pieces: number;
  };
  /** A player's best of the latest day or week in which they played, which began at `since`. */
  bests: {
    id: string;
    mode: SoloMode;
    period: Period;
    since: number;
    mark: number;
    date: number;
    player: string;
    run: string;
  };
  matches: { id: string; date: number; mode: MatchMode };
  seats: {
    id: string;
    match: string;
    seat: number;
    date: number;
    player: string | null;
    name: string;
    name_key: string;
    wins: number;
  };
  /** A gzipped replay file, under the id of its run or its match. */
  replays: { id: string; file: Uint8Array };
  /** `id` is a name's key. */
  barred_names: { id: string };
}

export type Database = Kysely<Tables>;

/** A record, so that the type checker misses none. */
const NAMES: Record<keyof Tables, true> = {
  players: true,
  runs: true,
  bests: true,
  matches: true,
  seats: true,
  replays: true,
  barred_names: true,
};
export const TABLE_NAMES = Object.keys(NAMES) as (keyof Tables)[];
