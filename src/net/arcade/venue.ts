import * as v from 'valibot';
import {
  MAX_DATE,
  MAX_PLAYERS,
  MODES,
  type ModeName,
  type WellResult,
  wholeNumber,
} from '../../game/index.ts';
import { NameSchema } from '../requests.ts';
import { type BookRow, BookRowSchema } from './books.ts';
import { KIOSK_MODES } from './modes.ts';
import { type Score, ScoreSchema } from './scores.ts';
import { CabinetSettingsSchema, type SettingsChange, SettingsChangeSchema } from './settings.ts';

// What cabinets, the television and the operator's page say to a server, and what it answers.

export const PAIRING_CODE_LENGTH = 6;
export const PAIRING_CODE_LIFE_MS = 600_000;
export const HEARTBEAT_EVERY_MS = 3000;
/** A cabinet counts as away once it has been silent for this long. */
export const AWAY_AFTER_MS = 30_000;
/** About ten hours of fast play. */
export const MAX_GAME_BYTES = 2_000_000;
export const MAX_HEARTBEAT_BYTES = 200_000;
export const MAX_HEARTBEAT_BOOK_ROWS = 500;
export const MAX_FAULTS = 50;
export const MAX_FAULT_DETAIL_LENGTH = 300;

const textUpTo = (length: number) => v.pipe(v.string(), v.maxLength(length));

export const PairingSchema = v.object({
  code: v.pipe(v.string(), v.digits(), v.length(PAIRING_CODE_LENGTH)),
});

export const PostedGameSchema = v.object({
  /** The cabinet chooses it, so that it can show the replay's link while the server is away. */
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{20}$/)),
  mode: v.picklist(KIOSK_MODES),
  /** The text of a replay file, or a packed recording of Jump. */
  replay: v.string(),
  scores: v.pipe(
    v.array(
      v.object({
        ...ScoreSchema.entries,
        name: v.pipe(v.string(), v.regex(/^[A-Z0-9.-]{3}$/, 'Expected three initials')),
        seat: wholeNumber(0, MAX_PLAYERS),
      }),
    ),
    v.maxLength(2),
  ),
});
export type PostedGame = v.InferOutput<typeof PostedGameSchema>;

/** The route on which a posted game is watched. */
export function replayRouteOf(mode: PostedGame['mode'], id: string): string {
  return `${mode === 'jump' ? 'jump' : 'replay'}?entry=${id}`;
}

/** A well's figure for the tables, or null for a race that was not finished. */
export function markOf(
  mode: ModeName,
  { end, time, score }: Pick<WellResult, 'end' | 'time' | 'score'>,
): number | null {
  if (MODES[mode].rankedBy !== 'time') return score;
  return end === 'goal' ? time : null;
}

/**
 * `error` is an uncaught error, and `graphics` a lost WebGL context. `interrupted` is a game that an unplugged pad or
 * another window paused for good. `restart` is a game that the page did not live to finish, as in a power cut.
 * `link` is a challenge that lost its room, and `refused` a game that the server would not take.
 */
const FAULT_KINDS = ['error', 'graphics', 'interrupted', 'restart', 'link', 'refused'] as const;

export const CabinetFaultSchema = v.object({
  date: wholeNumber(0, MAX_DATE),
  kind: v.picklist(FAULT_KINDS),
  detail: textUpTo(MAX_FAULT_DETAIL_LENGTH),
});
export type CabinetFault = v.InferOutput<typeof CabinetFaultSchema>;

const CabinetStatusSchema = v.object({
  doing: v.picklist(['attract', 'menu', 'playing']),
  credits: wholeNumber(0),
  /** Games that wait to be posted. */
  queued: wholeNumber(0),
  /** The code of the room in which a player waits for a rival. */
  challenge: v.nullable(v.pipe(v.string(), v.regex(/^\w{1,16}$/))),
  settings: CabinetSettingsSchema,
});
export type CabinetStatus = v.InferOutput<typeof CabinetStatusSchema>;

export const HeartbeatSchema = v.object({
  status: CabinetStatusSchema,
  /** The id of the last change of settings that the cabinet has applied. */
  applied: v.nullable(textUpTo(40)),
  /** The cabinet's midnight, and the version of the tables that it has. */
  since: wholeNumber(0),
  version: textUpTo(80),
  /** The `asOf` of those tables, or 0. */
  asOf: wholeNumber(0),
  /** These two hold only what the server has not confirmed yet. */
  books: v.pipe(v.array(BookRowSchema), v.maxLength(MAX_HEARTBEAT_BOOK_ROWS)),
  faults: v.optional(v.pipe(v.array(CabinetFaultSchema), v.maxLength(MAX_FAULTS))),
});
export type Heartbeat = v.InferOutput<typeof HeartbeatSchema>;

export const SharedScoreSchema = v.object({
  ...ScoreSchema.entries,
  /** Its id on the server. `id` is the one that it has on its cabinet. */
  entry: v.string(),
  /** The id of its replay. */
  game: v.string(),
  seat: wholeNumber(0),
  /** The cabinet's name. */
  cabinet: v.string(),
});
export type SharedScore = v.InferOutput<typeof SharedScoreSchema>;

/** Every score that is in a mode's table for today or for all time. */
export interface SharedTables {
  version: string;
  scores: SharedScore[];
}

export interface PendingChange {
  id: string;
  settings: SettingsChange;
}

export interface Challenge {
  cabinet: string;
  code: string;
}

export interface HeartbeatAnswer {
  name: string;
  change: PendingChange | null;
  /** How many other cabinets are online, and their open challenges. */
  others: number;
  challenges: Challenge[];
  /** Where a phone on the server's network reaches it. */
  address: string | null;
  /**
   * The date of the last heartbeat that the database held before this one, and holds now. If `seenBefore` is not the
   * `seen` of the previous answer, the database has been replaced, as by a backup.
   */
  seenBefore: number | null;
  seen: number | null;
  /** Null if the cabinet has this version. `removed` has the ids of its own scores that went since its last `asOf`. */
  tables: (SharedTables & { removed: Score['id'][]; asOf: number }) | null;
}

export interface CabinetView {
  id: string;
  name: string;
  paired: boolean;
  /** Milliseconds since its last heartbeat. */
  silentFor: number | null;
  status: CabinetStatus | null;
  /** Changes of settings that it has not applied yet. */
  change: SettingsChange;
  faults: CabinetFault[];
  /** The last week's rows. */
  books: BookRow[];
}

export interface PairingCode {
  code: string;
  name: string;
  expiresIn: number;
}

export interface VenueView {
  cabinets: CabinetView[];
  /** The codes that no cabinet has used yet. */
  codes: PairingCode[];
}

export const CabinetOrderSchema = v.object({
  id: v.pipe(textUpTo(40), v.hexadecimal()),
  name: v.optional(NameSchema),
  settings: v.optional(SettingsChangeSchema),
  unpair: v.optional(v.literal(true)),
});
export type CabinetOrder = v.InferOutput<typeof CabinetOrderSchema>;

export const ClearingSchema = v.object({ mode: v.picklist(KIOSK_MODES) });

const subject = v.optional(v.pipe(textUpTo(100), v.trim(), v.nonEmpty()));

/** What to remove or to allow, as the command line's flags name it. */
export const SubjectSchema = v.pipe(
  v.object({ entry: subject, player: subject, name: subject }),
  v.check((named) => Object.values(named).length === 1, 'Expected one of entry, player and name'),
);
export type Subject = v.InferOutput<typeof SubjectSchema>;

/** How many of each went with a subject. */
export interface Removed {
  runs: number;
  matches: number;
  /** Scores of cabinets. It is left out where there were none. */
  scores?: number;
}

export interface FoundPlayer {
  player: string;
  name: string;
  tag: string;
  runs: number;
  matches: number;
}
