import type { Attack, RoundResult, Setup, Snapshot, Targeting } from '../game/index.ts';
import type { RoomSettings } from './requests.ts';

// Everything that the server says as JSON.

/** The codes by which the server names an error or a refusal that keeps a client out, or ends its connection. */
const FAULTS = [
  'noRoom',
  'full',
  'locked',
  'version',
  'busy',
  'tooMany',
  'removed',
  'banned',
  'replaced',
  'closed',
  'shutdown',
  'malformed',
  'flooding',
  'timeWarp',
  'forgery',
  'storage',
  'barred',
  'noEntry',
  'unauthorized',
  // The client finds these two by itself.
  'unreachable',
  'lost',
] as const;
export type Fault = (typeof FAULTS)[number];

export function faultNamed(name: unknown): Fault | null {
  return FAULTS.find((fault) => fault === name) ?? null;
}

/** Why a request was not carried out. The client stays in the room. */
export type RequestRefusal =
  | 'hostOnly'
  | 'inRound'
  | 'noSeries'
  | 'tooFew'
  | 'oneTeam'
  | 'full'
  | 'botLimit'
  | 'noRoomFree'
  | 'slowDown'
  | 'noReplay'
  | 'barred'
  | 'decided';

/** Why the server is playing a well. */
export type TakeoverCause = 'late' | 'ahead' | 'checksum';

/** Something that a room's members should know, and that does not stop play. */
export type Notice = 'closing' | 'notStored';

/** Why a ranked run is not on the leaderboard. The client finds `paused` and `lost` by itself. */
export type Unranked =
  TakeoverCause | 'slowed' | 'unfinished' | 'tooLong' | 'tooMany' | 'storage' | 'barred' | 'paused' | 'lost';

/** Days start at midnight UTC, and weeks on Monday. */
export const PERIODS = ['today', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** A stored run. `ranks` has the periods in which it is its player's best. */
export interface Placing {
  id: string;
  ranks: Partial<Record<Period, number>>;
}

/** `unconfirmed` means that the run may or may not be stored. A final verdict follows it. */
export type Verdict = Placing | { unranked: Unranked } | { unconfirmed: true };

export interface RatingChange {
  before: number;
  after: number;
}

export interface ShownRating {
  rating: number;
  /** The rating's uncertainty, as one standard deviation. */
  deviation: number;
  provisional: boolean;
  /** How many of the opponents that settle a rating it has met. */
  settledOpponents: number;
}

export interface MemberInfo {
  /** Never used twice in a room. */
  id: number;
  /** The lowest that was free, from 1. It tells equal names apart. */
  number: number;
  name: string;
  /** A bot's level. */
  level: number | null;
  /** The speed of a room's bot, if it is not its level's own. */
  piecesPerSecond?: number;
  /** Only a member whom the queue has paired has one. */
  rating?: Pick<ShownRating, 'rating' | 'provisional'>;
}

export interface MemberState extends MemberInfo {
  ready: boolean;
  /** Whether the member is dealt no well, from the next round on. */
  sittingOut: boolean;
  /** Null in a room without teams. */
  team: number | null;
  /** The percentage of their attack that the member makes in Versus. */
  handicap: number;
  /** Rounds won in the series that is running, or that the next start will go on with. */
  wins: number;
  /** A `stalled` member is connected, but has stopped reporting their well. */
  presence: 'here' | 'stalled' | 'lost';
}

/** Members and spectators get the same state, so the join code is not in it. */
export interface RoomState {
  phase: 'lobby' | 'round' | 'intermission';
  /** The id of the round on show. Null when there is none, as after a series that was cut short. */
  round: number | null;
  settings: RoomSettings;
  members: MemberState[];
  host: number | null;
  /** The most players. Members who sit out do not count. */
  size: number;
  /** Whether newcomers are refused. */
  locked: boolean;
  /** The member whose proposal to start is open. */
  proposer: number | null;
  /** Seconds by which spectators are behind. */
  delay: number;
  /** Whether spectators see the sides the other way round. */
  swapped: boolean;
}

export type ChatLine =
  | { kind: 'said'; who: MemberInfo; text: string }
  /** The host has set this member's rounds won. */
  | { kind: 'corrected'; who: MemberInfo; wins: number }
  /** `endedSeries` follows the line about a player without whom the series cannot go on. */
  | {
      kind:
        | 'joined'
        | 'left'
        | 'removed'
        | 'banned'
        | 'forfeited'
        | 'satOut'
        | 'satDown'
        | 'endedSeries'
        | 'hosts'
        | 'declined'
        | 'withdrew'
        | 'restarted'
        | 'aborted';
      who: MemberInfo;
    };

export interface RoundHeader {
  /** Its place in the series, from 1. */
  number: number;
  /** Never used twice in a room. */
  id: number;
  /** The same for every round of a series. It is not the id under which the match is stored. */
  matchId: string;
  setup: Setup;
  /** The rounds that win the series. The room's settings may change once it is over. */
  firstTo: number;
  winByTwo: boolean;
  /** Whether the round moves its two players' ratings. */
  rated: boolean;
  /** "Go", on the server's clock. */
  startsAt: number;
  /** By seat. */
  players: MemberInfo[];
}

/** What a client needs to play its well on from the server's copy. */
export interface SeatState {
  seat: number;
  /** Rises with each round, takeover and resumption. Batches of an earlier epoch are ignored. */
  epoch: number;
  /** The number of the batch that the server waits for. */
  nextBatch: number;
  inbox: Attack[];
  targeting: Targeting;
}

export interface KnockOut {
  seat: number;
  by: number | null;
}

/** How a player's wait in the rated queue stands. */
export interface QueueStatus {
  rating: ShownRating;
  /** How many others are waiting. */
  others: number;
  /** How far an opponent's rating may be from the player's by now. */
  range: number;
  /** The bot that is on offer, once the player has waited long enough. */
  bot: { level: number; rating: number } | null;
}

export type Message =
  /** `player` is null for a spectator. */
  | {
      type: 'welcome';
      now: number;
      watchKey: string;
      player: { id: number; code: string; token: string } | null;
      chat: ChatLine[];
    }
  | { type: 'pong'; sent: number; now: number; seat: Pick<SeatState, 'epoch' | 'nextBatch'> | null }
  | { type: 'room'; state: RoomState }
  | { type: 'chat'; line: ChatLine }
  /** `wells` is null for a round that is just starting. */
  | {
      type: 'round';
      header: RoundHeader;
      wells: Snapshot[] | null;
      knockOuts: KnockOut[];
      wins: number[];
      own: SeatState | null;
    }
  /** The host has corrected the score. `wins` goes by the seats of the round on show. */
  | { type: 'score'; wins: number[] }
  | { type: 'attack'; attack: Attack }
  | { type: 'knockOut'; knockOut: KnockOut }
  | { type: 'takeover'; epoch: number; cause: TakeoverCause }
  | { type: 'resume'; own: SeatState; well: Snapshot }
  /** `well` is the recipient's own, as the result counts it. */
  | { type: 'result'; result: RoundResult; well: Snapshot | null }
  | { type: 'replay'; file: string }
  /** The match so far is in the database. `rating` is the recipient's over the whole match, if a round was rated. */
  | { type: 'stored'; id: string; rating: RatingChange | null }
  | { type: 'notice'; notice: Notice }
  /** A ranked run's countdown starts as this is sent. If the run is stored, it will be under `id`. */
  | { type: 'seed'; epoch: number; id: string; setup: Setup }
  | { type: 'verdict'; epoch: number; verdict: Verdict }
  /** The queue answers each ping with this. */
  | { type: 'queue'; status: QueueStatus }
  /** The queue has found a match, whose room this code and token open. */
  | { type: 'paired'; code: string; token: string }
  | { type: 'refusal'; refusal: RequestRefusal }
  | { type: 'bye'; fault: Fault; detail: string };
