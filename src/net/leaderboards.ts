import type { MatchMode, SoloMode } from '../game/index.ts';
import { type ApiCall, askApi, secretHeaders } from './api-call.ts';
import { type Fault, faultNamed, type Period, type Placing, type ShownRating } from './messages.ts';

// What a server tells of its stored results, and how to ask.

/** `tag` comes from the player's secret, and tells equal names apart. */
export interface Ranked {
  rank: number;
  name: string;
  tag: string;
}

export interface RunRow extends Ranked {
  id: string;
  date: number;
  time: number;
  score: number;
  lines: number;
  pieces: number;
}

export interface RatingRow extends Ranked, ShownRating {
  rounds: number;
}

/** The host's correction of one seat's wins, made when `afterRound` rounds of the match had been played. */
export interface Ruling {
  afterRound: number;
  seat: number;
  from: number;
  to: number;
}

export interface MatchRow {
  id: string;
  date: number;
  mode: MatchMode;
  seats: {
    name: string;
    wins: number;
    place: number;
    own: boolean;
    team: number | null;
    forfeited: boolean;
  }[];
  rulings: Ruling[];
}

/** `own` is the asker's row, on whichever page it is. */
export interface Page<Row> {
  rows: Row[];
  more: boolean;
  own: Row | null;
}

/** Asks one server, in the name of the player with this secret. Each answer may be a fault instead. */
export class Leaderboards {
  constructor(
    private readonly server: string,
    private readonly secret?: string,
  ) {}

  runs(mode: SoloMode, period: Period, page = 1): Promise<Page<RunRow> | Fault> {
    return this.ask(`leaderboard?mode=${mode}&period=${period}&page=${page}`);
  }

  ratings(page = 1): Promise<Page<RatingRow> | Fault> {
    return this.ask(`ratings?page=${page}`);
  }

  /** The player's own matches, the latest first. */
  matches(page = 1): Promise<Page<MatchRow> | Fault> {
    return this.ask(`matches?page=${page}`);
  }

  /** Where a stored run stands, or `noEntry` if no run has this id. */
  placing(id: string): Promise<Placing | Fault> {
    return this.ask(`run?id=${encodeURIComponent(id)}`);
  }

  /** The replay file of a run or a match. */
  replay(id: string): Promise<Uint8Array | Fault> {
    const path = `replay?id=${encodeURIComponent(id)}`;
    return this.ask(path, async (answer) => new Uint8Array(await answer.arrayBuffer()));
  }

  private ask<T>(path: string, read?: ApiCall<T>['read']): Promise<T | Fault> {
    const headers = secretHeaders(this.secret);
    return askApi(this.server, path, { headers, read }, ({ fault }) => faultNamed(fault) ?? 'unreachable');
  }
}
