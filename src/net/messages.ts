import type { Attack, Setup, Snapshot, Targeting } from '../game/index.ts';
import type { Period } from './leaderboards.ts';
import type { RoomSettings } from './requests.ts';

// Everything that the server says as JSON.

/** Why a client is not, or is no longer, in a room. */
export const FAULTS = [
  'noRoom',
  'full',
  'version',
  'busy',
  'tooMany',
  'removed',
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
  // The client's own findings.
  'unreachable',
  'lost',
] as const;
export type Fault = (typeof FAULTS)[number];

/** Why a request was not carried out. The client stays. */
export type RequestRefusal =
  'hostOnly' | 'inRound' | 'tooFew' | 'full' | 'botLimit' | 'slowDown' | 'noReplay';

/** Why the server is playing a well. */
export type TakeoverCause = 'late' | 'ahead' | 'checksum';

/** What players in a room should know. Play goes on. */
export type Notice = 'closing' | 'notStored';

/** Why a ranked run is no entry. `paused` and `lost` are the client's own findings. */
export type Unranked =
  TakeoverCause | 'slowed' | 'unfinished' | 'tooLong' | 'tooMany' | 'storage' | 'barred' | 'paused' | 'lost';

/** A stored run. `ranks` has the periods in which it is its player's best. */
export interface Placing {
  id: string;
  ranks: Partial<Record<Period, number>>;
}

export type Verdict = Placing | { unranked: Unranked };

export interface RatingChange {
  before: number;
  after: number;
}

export interface Person {
  /** Never used twice in a room. */
  id: number;
  /** The lowest that was free, from 1. It tells equal names apart. */
  number: number;
  name: string;
  /** A bot's level. */
  level: number | null;
}

export interface MemberState extends Person {
  ready: boolean;
  wins: number;
  /** `stalled` is connected, while the server plays the well. */
  presence: 'here' | 'stalled' | 'lost';
}

/** Players and spectators get the same, so the join code is not in it. */
export interface RoomState {
  phase: 'lobby' | 'round' | 'intermission';
  settings: RoomSettings;
  members: MemberState[];
  host: number | null;
  /** The member whose proposal to start is open. */
  proposer: number | null;
  /** Seconds by which spectators are behind. */
  delay: number;
  /** Whether spectators see the sides the other way round. */
  swapped: boolean;
}

export type ChatLine =
  | { kind: 'said'; who: Person; text: string }
  | { kind: 'joined' | 'left' | 'removed' | 'hosts' | 'declined' | 'restarted' | 'aborted'; who: Person };

export interface RoundHeader {
  /** Its place in the series, from 1. */
  number: number;
  /** Never used twice in a room. */
  id: number;
  setup: Setup;
  /** "Go", on the server's clock. */
  startsAt: number;
  /** By seat. */
  players: Person[];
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

export interface Result {
  /** By seat, like `wins`. */
  places: number[];
  wins: number[];
  /** The seat that has won the series. */
  champion: number | null;
  /** Whether another round follows by itself. */
  continues: boolean;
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
      own: SeatState | null;
    }
  | { type: 'attack'; attack: Attack }
  | { type: 'knockOut'; knockOut: KnockOut }
  | { type: 'takeover'; epoch: number; cause: TakeoverCause }
  | { type: 'resume'; own: SeatState; well: Snapshot }
  /** `well` is the recipient's own, as the result counts it. */
  | { type: 'result'; result: Result; well: Snapshot | null }
  | { type: 'replay'; file: string }
  /** The match is in the database. `rating` is the recipient's, if the match was rated. */
  | { type: 'stored'; id: string; rating: RatingChange | null }
  | { type: 'notice'; notice: Notice }
  /** A ranked run's countdown starts as this is sent. */
  | { type: 'seed'; epoch: number; setup: Setup }
  | { type: 'verdict'; epoch: number; verdict: Verdict }
  | { type: 'refusal'; refusal: RequestRefusal }
  | { type: 'bye'; fault: Fault; detail: string };
