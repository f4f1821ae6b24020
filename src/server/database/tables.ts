import type { Kysely, Transaction as KyselyTransaction } from 'kysely';
import type { MatchMode, SoloMode } from '../../game/index.ts';
import type { KioskMode } from '../../net/arcade/modes.ts';
import type { EventPhase } from '../../net/events/index.ts';
import type { Period } from '../../net/index.ts';

/** Every table has one text key, `id`, by which a backup pages through it. Dates are milliseconds since 1970. */
export interface Tables {
  /** `id` is a hash of the secret, which is never stored. `rounds` counts the rated ones. */
  players: {
    id: string;
    name: string;
    name_key: string;
    rating: number;
    rounds: number;
    /** Null while it is a new player's. */
    deviation: number | null;
    /** The ids of the settled opponents that have been met, with spaces between them. `settled` is 1 once there are enough. */
    met: string | null;
    settled: number;
  };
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
  /** `rounds` counts those that are saved and rated. It is null for a match from version 1 of the database. */
  matches: { id: string; date: number; mode: MatchMode; rounds: number | null };
  /** `place` is null for a match from version 1, and the ratings also until a round is rated. */
  seats: {
    id: string;
    match: string;
    seat: number;
    date: number;
    player: string | null;
    name: string;
    name_key: string;
    wins: number;
    place: number | null;
    rating_before: number | null;
    rating_after: number | null;
    team: number | null;
    /** 1 if the player forfeited the match. */
    forfeited: number | null;
  };
  /** The host's corrections of a match's score, in the order of `number`. */
  rulings: {
    id: string;
    match: string;
    number: number;
    after_round: number;
    seat: number;
    wins_before: number;
    wins_after: number;
  };
  /** A gzipped replay file, under the id of its run or its match. */
  replays: { id: string; file: Uint8Array };
  /** `id` is a name's key. `skeleton` is null only where a server of version 1 has added the row since. */
  barred_names: { id: string; skeleton: string | null };
  barred_players: { id: string };
  /**
   * A room may still be playing a match that the operator removed. If it went with one of its players, the room
   * may save it again, with `resumes_at` rounds rated already. Otherwise that is null, and it stays removed.
   */
  removed_matches: { id: string; resumes_at: number | null };
  /** `id` is a hash of the cabinet's secret. `paired` is null once it is unpaired. The last three are JSON. */
  cabinets: {
    id: string;
    name: string;
    paired: number | null;
    seen: number | null;
    status: string | null;
    faults: string;
    change: string | null;
  };
  /** `id` is the code, and `cabinet` the one that has used it. */
  pairing_codes: { id: string; name: string; expires: number; cabinet: string | null };
  /** `totals` is one row of a cabinet's books, as JSON. */
  cabinet_books: { id: string; cabinet: string; day: string; totals: string };
  /** A game that a cabinet has posted. Its replay has the same id. */
  cabinet_games: { id: string; cabinet: string };
  /** `serial` is the score's id on its cabinet. A removed score stays, so that posting it again changes nothing. */
  cabinet_scores: {
    id: string;
    game: string;
    seat: number;
    cabinet: string;
    serial: number;
    date: number;
    mode: KioskMode;
    name: string;
    mark: number;
    removed: number | null;
  };
  /** A text that changes whenever the data of this name does, so that asking for news costs one row. */
  versions: { id: string; version: string };
  /** `desk` is the hash of the desk's secret, and `length` that of the log. The rest is what the public may know, for lists. */
  events: {
    id: string;
    date: number;
    desk: string;
    length: number;
    phase: EventPhase;
    /** The JSON of the event's line in the server's list. Null if it is not listed. */
    listing: string | null;
  };
  /** An event's log, to which rows are only ever added. `entry` is JSON. */
  event_entries: { id: string; event: string; number: number; date: number; entry: string };
  /** `id` is the event's, and `type` the picture's media type. */
  event_logos: { id: string; type: string; file: Uint8Array };
  /** The operator's key. A backup leaves it out, so that a copy of one opens no server. */
  keys: { id: string; key: string };
  /** One row, which the health check overwrites. */
  write_probe: { id: string; filler: Uint8Array };
}

export type Database = Kysely<Tables>;
export type Transaction = KyselyTransaction<Tables>;
type DataTable = Exclude<keyof Tables, 'write_probe' | 'keys'>;

/** This is a record so that the type checker notices a missing table. */
const NAMES: Record<DataTable, true> = {
  players: true,
  runs: true,
  bests: true,
  matches: true,
  seats: true,
  replays: true,
  rulings: true,
  barred_names: true,
  barred_players: true,
  removed_matches: true,
  cabinets: true,
  pairing_codes: true,
  cabinet_books: true,
  cabinet_games: true,
  cabinet_scores: true,
  versions: true,
  events: true,
  event_entries: true,
  event_logos: true,
};
/** The tables that a backup copies. */
export const TABLE_NAMES = Object.keys(NAMES) as DataTable[];
