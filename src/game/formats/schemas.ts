import * as v from 'valibot';
import type { Edit } from '../engine/commands.ts';
import type { Position, Setup } from '../engine/state.ts';
import { MAX_PLAYERS } from '../match/round.ts';
import { MAX_GOAL, MODE_NAMES } from '../rules/modes.ts';
import { PIECE_TYPES } from '../rules/piece.ts';
import { MAX_SEED } from '../rules/random.ts';
import { RECIPIENTS, RULE_SET_NAMES, type Rules, SCORINGS, SPIN_RULES } from '../rules/rules.ts';
import { ROWS, WIDTH } from '../rules/well.ts';

// Data from outside becomes a setup or an edit only through these.

export const MAX_QUEUE = 500;
export const MAX_START_LEVEL = 30;
export const MAX_ATTACK = 1_000_000;
export const MAX_WAITING_ATTACKS = 1000;

export const wholeNumber = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const table = (most: number) => v.pipe(v.array(wholeNumber(0, most)), v.minLength(1), v.maxLength(100));
const column = wholeNumber(0, WIDTH - 1);

export const RulesSchema = v.object({
  name: v.picklist(RULE_SET_NAMES),
  fallTimes: table(60_000_000),
  lockTime: wholeNumber(1, 60_000),
  lockResets: v.nullable(wholeNumber(0, 1000)),
  previews: wholeNumber(1, 6),
  spins: v.picklist(SPIN_RULES),
  scoring: v.picklist(SCORINGS),
  attack: v.nullable(
    v.object({
      clears: table(100),
      spins: table(100),
      minis: table(100),
      combos: table(100),
      backToBack: wholeNumber(0, 100),
      perfect: wholeNumber(0, 100),
    }),
  ),
  sendTo: v.picklist(RECIPIENTS),
  cancels: v.boolean(),
}) satisfies v.GenericSchema<Rules>;

export const PositionSchema = v.object({
  board: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[.IOTSZJLGX]{10}$/))), v.maxLength(ROWS)),
  // The falling piece and two bags may stand behind a queue of the longest length.
  queue: v.pipe(v.string(), v.maxLength(MAX_QUEUE + 15), v.regex(/^[IOTSZJL]*$/)),
  hold: v.nullable(v.picklist(PIECE_TYPES)),
  progress: v.optional(
    v.object({
      bag: wholeNumber(-0x8000_0000, 0x7fff_ffff),
      score: wholeNumber(0),
      lines: wholeNumber(0),
      pieces: wholeNumber(0),
      level: wholeNumber(1),
      combo: wholeNumber(-1),
      streak: wholeNumber(0),
      holdUsed: v.boolean(),
      garbage: v.pipe(
        v.array(v.object({ rows: wholeNumber(1, MAX_ATTACK), hole: column })),
        v.maxLength(MAX_WAITING_ATTACKS),
      ),
    }),
  ),
}) satisfies v.GenericSchema<Position>;

export const SetupSchema = v.object({
  mode: v.picklist(MODE_NAMES),
  rules: RulesSchema,
  seed: wholeNumber(0, MAX_SEED),
  goal: v.optional(wholeNumber(1, MAX_GOAL)),
  level: v.optional(wholeNumber(1, MAX_START_LEVEL)),
  position: v.optional(PositionSchema),
  gravity: v.optional(v.boolean()),
  players: v.optional(wholeNumber(1, MAX_PLAYERS)),
}) satisfies v.GenericSchema<Setup>;

export const EditSchema = v.variant('type', [
  v.object({
    type: v.literal('paint'),
    x: column,
    y: wholeNumber(0, ROWS - 1),
    cell: v.picklist([...PIECE_TYPES, '.', 'G']),
  }),
  v.object({ type: v.literal('load'), position: PositionSchema }),
  v.object({ type: v.literal('gravity'), on: v.boolean() }),
]) satisfies v.GenericSchema<Edit>;
