import * as v from 'valibot';
import { wholeNumber } from '../../game/index.ts';
import { MAX_BOT_LEVEL } from '../limits.ts';
import { NameSchema, SecretSchema, textSchema } from '../requests.ts';
import { MAX_ENTRANTS, MAX_PINNED, MAX_REASON_LENGTH } from './limits.ts';
import { EventSettingsSchema } from './settings.ts';

// Everything that a player or the desk may ask of an event. The server takes nothing that has not passed these.

const EntrantId = wholeNumber(1);
const MatchId = v.pipe(v.string(), v.maxLength(16));
const reason = v.optional(textSchema(MAX_REASON_LENGTH));
/** The browser's own secret, which brings its rating and its Sprint runs. */
const secret = v.optional(SecretSchema);

export const NewEventSchema = v.object({ settings: v.partial(EventSettingsSchema) });

/** Each is sent with the player's token, which the player makes up. So a request whose answer was lost can be repeated. */
export const PlayerActionSchema = v.variant('type', [
  /** It takes a name that the desk has listed, or adds a new one. `level` marks a bot. */
  v.object({
    type: v.literal('signUp'),
    name: NameSchema,
    level: v.optional(wholeNumber(1, MAX_BOT_LEVEL)),
    secret,
  }),
  /** Gives the place of the player who has this code to the token. Their old token stops working. */
  v.object({ type: v.literal('move'), code: v.pipe(v.string(), v.maxLength(32)), secret }),
  /** Before the start `withdraw` gives the player's place up. After it, they forfeit all their matches. */
  v.object({ type: v.picklist(['checkIn', 'askForCode', 'withdraw']) }),
  v.object({ type: v.literal('confirm'), match: MatchId }),
]);
export type PlayerAction = v.InferOutput<typeof PlayerActionSchema>;

/** The desk's decisions on the course of the event. Each is on record, and `undo` takes one back. */
const RULINGS = [
  /** It draws the bracket for those who are checked in. */
  v.object({ type: v.literal('start'), reason }),
  /** A held match stops at once. While the whole event (`match: null`) is held, no match is called and no timer runs. */
  v.object({ type: v.picklist(['hold', 'release']), match: v.nullable(MatchId), reason }),
  /** Starts the running round again, or the whole match from 0–0. */
  v.object({ type: v.literal('replay'), match: MatchId, scope: v.picklist(['round', 'match']), reason }),
  /** Sets the score, by sides. One that is enough to win decides the match. */
  v.object({
    type: v.literal('correct'),
    match: MatchId,
    wins: v.strictTuple([wholeNumber(0, 99), wholeNumber(0, 99)]),
    reason,
  }),
  /** The entrant loses this match. */
  v.object({ type: v.literal('forfeit'), match: MatchId, entrant: EntrantId, reason }),
  /** The entrant loses every match that is not decided yet. */
  v.object({ type: v.literal('disqualify'), entrant: EntrantId, reason }),
  v.object({ type: v.literal('undo'), ruling: wholeNumber(1), reason }),
] as const;
export type RulingAction = v.InferOutput<(typeof RULINGS)[number]>;

export const DeskActionSchema = v.variant('type', [
  ...RULINGS,
  v.object({ type: v.literal('settings'), settings: v.partial(EventSettingsSchema) }),
  /** A PNG, JPEG or WebP picture as a data URL. Null removes the logo. */
  v.object({ type: v.literal('logo'), image: v.nullable(v.string()) }),
  /** The text of a pasted list or of a CSV file. Names that are on the list already are left as they are. */
  v.object({ type: v.literal('addNames'), text: v.string() }),
  v.object({ type: v.literal('rename'), entrant: EntrantId, name: NameSchema }),
  v.object({
    type: v.literal('checkIn'),
    entrants: v.pipe(v.array(EntrantId), v.maxLength(MAX_ENTRANTS)),
    checkedIn: v.boolean(),
  }),
  /** `issueCode` is for a player whose machine has failed: the code shows in the desk's view. */
  v.object({ type: v.picklist(['remove', 'issueCode']), entrant: EntrantId }),
  /** Puts these entrants first, in this order, and makes the seeding `manual`. */
  v.object({ type: v.literal('seed'), order: v.pipe(v.array(EntrantId), v.maxLength(MAX_ENTRANTS)) }),
  v.object({ type: v.literal('pin'), matches: v.pipe(v.array(MatchId), v.maxLength(MAX_PINNED)) }),
]);
export type DeskAction = v.InferOutput<typeof DeskActionSchema>;
