import type { ClearKind } from '../rules/clears.ts';
import type { Course } from '../rules/course.ts';
import type { Mode, ModeName } from '../rules/modes.ts';
import type { Piece, PieceType } from '../rules/piece.ts';
import type { Random } from '../rules/random.ts';
import type { CompleteRules, Rules } from '../rules/rules.ts';
import type { Spin } from '../rules/spins.ts';
import type { Well } from '../rules/well.ts';
import type { EndReason } from './events.ts';

/** The due time of a timer that is not running. Finite, so that it survives JSON. */
export const NEVER = Number.MAX_SAFE_INTEGER;

/** A situation to play on from. */
export interface Position {
  /** Rows from the top down. */
  board: string[];
  /** These pieces come first, the falling one included. Whole bags follow. */
  queue: string;
  hold: PieceType | null;
  /** Present when the position is a moment of a game that is to go on as it would have. */
  progress?: Progress;
}

export interface Progress {
  bag: number;
  score: number;
  lines: number;
  pieces: number;
  level: number;
  combo: number;
  streak: number;
  holdUsed: boolean;
  garbage: { rows: number; hole: number }[];
  /** Rows of attack that have gone out, which `Rules.openerPieces` depends on. */
  rowsSent?: number;
}

/** Marks a round that was played in another game. */
export interface Imported {
  /** That game's name. */
  from: string;
  /** By seat: the time after which the well could not be reproduced, or null if all of it was. */
  trustedUntil: (number | null)[];
}

/** With a log of commands, this is all that a game depends on. */
export interface Setup {
  mode: ModeName;
  rules: Rules;
  seed: number;
  /** Lines in Sprint, rows in Dig. The mode's standard goal if absent. */
  goal?: number;
  /** Milliseconds after which the game ends. The mode's own limit if absent. */
  timeLimit?: number;
  /** The starting level, where levels rise. */
  level?: number;
  /** It sets the level by the lines cleared, and its end is the goal. */
  course?: Course;
  position?: Position;
  /** False stops the fall and lock timers. */
  gravity?: boolean;
  /** Wells in the round. Between exactly two, attacks cancel in flight. */
  players?: number;
  /** Each seat's team, counted from 0. Without it, every player is on their own. */
  teams?: number[];
  /** The percentage of its attack that each seat makes. */
  handicaps?: number[];
  /** The engine version that recorded this game, if it is an older one. It picks the checksum, and nothing else. */
  engine?: number;
  imported?: Imported;
}

export interface WaitingGarbage {
  rows: number;
  hole: number;
  /** The time in milliseconds from which it may rise. */
  readyAt: number;
}

/** The counts that compare the wells of a match. Play depends on none of them. */
export interface MatchStats {
  /** Rows of attack that arrived. Each is then cancelled, has risen, or still waits. */
  received: number;
  cancelled: number;
  /** Cleared rows that had garbage in them. */
  dug: number;
  /** The rows of the last spike, the time of its last attack, and the rows of the largest spike. */
  spike: number;
  spikeAt: number;
  bestSpike: number;
  /** The attack so far in a battle, or else the score, after each `CURVE_STEP_MS`. It is empty in a solo game. */
  curve: number[];
}

export interface Stats extends MatchStats {
  keys: number;
  attack: number;
  faults: number;
  longestCombo: number;
  perfects: number;
  /** Each clear is counted in one of these two. */
  clears: Record<ClearKind, number>;
  backToBacks: Record<ClearKind, number>;
}

/** A whole game as plain data. Only `advance` and `apply` change it. */
export interface Game {
  readonly setup: Setup;
  /** The setup's rules, with every default filled in. */
  readonly rules: CompleteRules;
  /** The entry of `MODES` that the setup names. */
  readonly mode: Mode;
  /** Milliseconds since "go". It stops at the end. */
  time: number;
  /** The moment being worked on, in microseconds. Between calls it equals `time`. */
  now: number;
  end: EndReason | null;

  well: Well;
  /** Null before "go" and after the end. A move replaces this object, and never changes it. */
  piece: Piece | null;
  /** The pieces to come. Players see the first `rules.previews` of them. */
  queue: PieceType[];
  hold: PieceType | null;
  holdUsed: boolean;
  bag: Random;

  gravity: boolean;
  /** Due times in microseconds. At most one of the first two runs: a piece is falling or has landed. */
  fallAt: number;
  lockAt: number;
  solidRowAt: number;
  timeUpAt: number;

  /** Whether this piece has touched down, after which its moves spend resets. */
  touched: boolean;
  resetsUsed: number;
  lowestRow: number;
  /** What the piece would count as if it locked now. */
  spin: Spin;
  /** Presses that moved or turned this piece. */
  presses: number;
  softDropped: boolean;
  /** Finesse changes nothing in a game, and can cost a search for each piece, so playback leaves it out. */
  judgesFinesse: boolean;

  score: number;
  lines: number;
  pieces: number;
  level: number;
  /** -1 while no combo runs. */
  combo: number;
  /** Quads and spin clears in a row. From 2 on they are back-to-back. */
  streak: number;

  /** The attacks that wait in the meter, oldest first. */
  garbage: WaitingGarbage[];
  attacksTaken: number;
  attacksSent: number;
  /** Attacks that the one opponent may not have taken in yet, numbered from 1. */
  inFlight: { number: number; rows: number }[];
  /** Dig's rows: those cleared, and those now at the bottom of the well. */
  dig: { dug: number; showing: number; lastHole: number; random: Random };

  stats: Stats;
  /** Rows of attack that have gone out, after cancelling. */
  rowsSent: number;
  /** How many of `pieces` came with a position, and so count for no rate. An undo makes it smaller. */
  inheritedPieces: number;
  /** How often the course has emptied a full well. */
  rescuesUsed: number;
  /** The percentage of its attack that this well makes, and the hundredths of a row that its last attack left over. */
  handicap: number;
  attackRemainder: number;
}
