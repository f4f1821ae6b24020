import * as v from 'valibot';
import {
  ENGINE_VERSION,
  HandicapSchema,
  MATCH_MODES,
  MAX_FIRST_TO,
  MAX_PLAYERS,
  MAX_TEAMS,
  type MatchMode,
  MODES,
  RULE_SETS,
  RulesSchema,
  SOLO_MODES,
  TARGETINGS,
  TeamSchema,
  wholeNumber,
} from '../game/index.ts';
import {
  COUNTDOWN,
  MAX_BOT_LEVEL,
  MAX_BOT_SPEED,
  MAX_CHAT_LENGTH,
  MAX_NAME_LENGTH,
  MAX_SPECTATOR_DELAY,
  MIN_BOT_SPEED,
} from './limits.ts';
import { tidyText } from './tidy-text.ts';

// Everything that a client may say as JSON. The server takes nothing that has not passed these.

const PROTOCOL_VERSION = 2;
/** Two parties can share a room only if both the protocol and the engine are the same. */
export const VERSION = `${PROTOCOL_VERSION}.${ENGINE_VERSION}`;

export const textSchema = (length: number) =>
  v.pipe(
    v.string(),
    v.check((value) => [...value].length <= length, `Expected at most ${length} characters`),
    v.transform((value) => tidyText(value, length)),
    v.nonEmpty('Expected a character that shows'),
  );

export const NameSchema = textSchema(MAX_NAME_LENGTH);
const Level = wholeNumber(1, MAX_BOT_LEVEL);
const Speed = v.pipe(v.number(), v.minValue(MIN_BOT_SPEED), v.maxValue(MAX_BOT_SPEED));
const MemberId = wholeNumber(0);
const Key = v.pipe(v.string(), v.maxLength(64));

/** 128 random bits that a browser keeps. Whoever has them is that player. */
export const SecretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/, 'Expected 32 hexadecimal digits'));

const SettingsSchema = v.pipe(
  v.object({
    mode: v.picklist(MATCH_MODES),
    rules: RulesSchema,
    firstTo: wholeNumber(1, MAX_FIRST_TO),
    winByTwo: v.optional(v.boolean(), false),
    /** How many teams there are, or 0 if every player is on their own. */
    teams: v.optional(v.union([v.literal(0), wholeNumber(2, MAX_TEAMS)]), 0),
    /** Whether the room is in the server's list, where quick play finds it. */
    listed: v.boolean(),
  }),
  v.check(
    ({ mode, rules }) => !MODES[mode].battle || rules.attack !== null,
    'Versus needs rules with attack',
  ),
  v.transform((settings) => (MODES[settings.mode].battle ? settings : { ...settings, teams: 0 })),
);
export type RoomSettings = v.InferOutput<typeof SettingsSchema>;

export function standardSettings(mode: MatchMode, listed: boolean): RoomSettings {
  return { mode, rules: RULE_SETS[MODES[mode].defaultRules], firstTo: 1, winByTwo: false, teams: 0, listed };
}

/** `level` marks a bot that plays through the protocol. Without a `secret` a player has no rating. */
const player = { name: NameSchema, level: v.optional(Level), secret: v.optional(SecretSchema) };

/** How to enter a room. `token` claims back a seat. */
export const EntrySchema = v.variant('type', [
  v.object({ type: v.literal('create'), settings: SettingsSchema, ...player }),
  v.object({ type: v.literal('quick'), ...player }),
  v.object({ type: v.literal('join'), code: Key, token: v.optional(Key), ...player }),
  /** The `token` of an event's desk lifts the spectator delay. */
  v.object({ type: v.literal('watch'), key: Key, token: v.optional(Key) }),
  v.object({ type: v.literal('ranked'), name: NameSchema, secret: SecretSchema }),
  v.object({ type: v.literal('queue'), name: NameSchema, secret: SecretSchema }),
]);
export type Entry = v.InferOutput<typeof EntrySchema>;
export type RankedEntry = Extract<Entry, { type: 'ranked' }>;
export type QueueEntry = Extract<Entry, { type: 'queue' }>;
export type RoomEntry = Exclude<Entry, RankedEntry | QueueEntry>;

export const RequestSchema = v.variant('type', [
  v.object({ type: v.literal('ping'), sent: wholeNumber(0) }),
  v.object({ type: v.literal('rename'), name: NameSchema }),
  v.object({ type: v.literal('chat'), text: textSchema(MAX_CHAT_LENGTH) }),
  /** `ready` proposes a start, or confirms one. `decline` ends the proposal for everyone. */
  v.object({ type: v.picklist(['ready', 'decline']) }),
  v.object({ type: v.literal('target'), targeting: v.picklist(TARGETINGS) }),
  /** Asks for a well back from the server, which took it over in this epoch. */
  v.object({ type: v.literal('resume'), epoch: wholeNumber(0) }),
  /** `closeResults` says that the member is back in the lobby, so that a reload does not show the results again. */
  v.object({ type: v.picklist(['replay', 'closeResults', 'leave']) }),
  /** Asks for the seed of a ranked run, and gives up the last one. `abort` only gives it up. */
  v.object({ type: v.literal('run'), mode: v.picklist(SOLO_MODES), countdown: wholeNumber(0, COUNTDOWN) }),
  /** Takes the bot that the queue offers, or with a settled rating one of any level. */
  v.object({ type: v.literal('playBot'), level: v.optional(Level) }),
  // A member sends these two for themselves, and the host for anybody.
  v.object({ type: v.literal('sitOut'), member: MemberId, sittingOut: v.boolean() }),
  v.object({ type: v.literal('team'), member: MemberId, team: TeamSchema }),
  // Only the host may send the rest.
  v.object({ type: v.literal('settings'), settings: SettingsSchema }),
  v.object({
    type: v.literal('addBots'),
    level: Level,
    piecesPerSecond: v.optional(Speed),
    count: wholeNumber(1, MAX_PLAYERS),
  }),
  v.object({ type: v.literal('remove'), member: MemberId, forGood: v.optional(v.boolean()) }),
  /** `handOver` makes the member the host. `forfeit` rules that they have lost the series. */
  v.object({ type: v.picklist(['handOver', 'forfeit']), member: MemberId }),
  v.object({ type: v.literal('handicap'), member: MemberId, handicap: HandicapSchema }),
  v.object({ type: v.literal('size'), size: wholeNumber(2, MAX_PLAYERS) }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  v.object({ type: v.picklist(['start', 'restart', 'abort', 'swap']) }),
  v.object({ type: v.literal('score'), member: MemberId, wins: wholeNumber(0) }),
  v.object({ type: v.literal('delay'), seconds: wholeNumber(0, MAX_SPECTATOR_DELAY) }),
]);
export type Request = v.InferOutput<typeof RequestSchema>;
