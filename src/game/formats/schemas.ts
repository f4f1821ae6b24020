import * as v from 'valibot';
import type { Edit, ImportedStep } from '../engine/commands.ts';
import { HANDICAP } from '../engine/handicap.ts';
import type { Position, Setup } from '../engine/state.ts';
import { MAX_PLAYERS } from '../match/round.ts';
import { MAX_TEAMS } from '../match/teams.ts';
import { type Course, DIFFICULTIES, MOVEMENTS } from '../rules/course.ts';
import { ROTATION_SYSTEM_NAMES } from '../rules/kicks.ts';
import { MAX_GOAL, MODE_NAMES } from '../rules/modes.ts';
import { PIECE_TYPES } from '../rules/piece.ts';
import { MAX_SEED } from '../rules/random.ts';
import {
  type AttackTable,
  MAX_ATTACK,
  type OptionalRules,
  RECIPIENTS,
  RULE_SET_NAMES,
  type Rules,
  SCORINGS,
} from '../rules/rules.ts';
import { SPIN_RULES } from '../rules/spins.ts';
import { ROWS, WIDTH } from '../rules/well.ts';
import { DAY_MS } from './time.ts';

// Data from outside becomes a setup or an edit only through these.

export const MAX_QUEUE = 500;
export const MAX_START_LEVEL = 30;
export const MAX_WAITING_ATTACKS = 1000;

export const wholeNumber = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const table = (max: number) => v.pipe(v.array(wholeNumber(0, max)), v.minLength(1), v.maxLength(100));
const column = wholeNumber(0, WIDTH - 1);
const moment = wholeNumber(0, DAY_MS);
const points = wholeNumber(0, 100_000);
const pointsByLines = table(100_000);
const ramp = v.nullable(v.object({ from: moment, gain: wholeNumber(0, 100_000) }));

/** The compiler holds an object of this type to one schema for each field of `Data`. */
type SchemasOf<Data> = { [Field in keyof Required<Data>]: v.GenericSchema<Data[Field]> };

const ATTACK_TABLE = {
  clears: table(100),
  spins: table(100),
  minis: table(100),
  combos: table(100),
  backToBack: wholeNumber(0, 100),
  perfect: wholeNumber(0, 100),
  comboPercent: v.optional(wholeNumber(0, 100)),
  comboFloors: v.optional(table(100_000)),
  garbageBonus: v.optional(wholeNumber(0, 100)),
  perfectAlone: v.optional(v.boolean()),
} satisfies SchemasOf<AttackTable>;

const OPTIONAL_RULES = {
  rotation: v.picklist(ROTATION_SYSTEM_NAMES),
  points: v.object({
    clears: v.object({ none: pointsByLines, mini: pointsByLines, full: pointsByLines }),
    perfects: pointsByLines,
    backToBackPerfectQuad: points,
    backToBackPercent: wholeNumber(0, 1000),
    combo: points,
    softDrop: points,
    hardDrop: points,
  }),
  linesPerLevel: wholeNumber(1, 1000),
  digRowsShowing: wholeNumber(1, 18),
  garbageDelay: wholeNumber(0, 60_000),
  garbageCap: wholeNumber(1, ROWS),
  battleLockResets: wholeNumber(0, 1000),
  suddenDeath: v.nullable(
    v.object({
      from: moment,
      step: wholeNumber(1, DAY_MS),
      attackPercent: wholeNumber(0, 1000),
      solidRowsFrom: moment,
      solidRowEvery: wholeNumber(1, DAY_MS),
    }),
  ),
  gravityRamp: ramp,
  attackRamp: ramp,
  perfectExtendsStreak: v.boolean(),
  surgeFrom: v.nullable(wholeNumber(1, 100)),
  openerPieces: wholeNumber(0, 1000),
  lockOut: v.boolean(),
  liftsSpawn: v.boolean(),
} satisfies SchemasOf<OptionalRules>;

export const RulesSchema = v.object({
  name: v.picklist(RULE_SET_NAMES),
  fallTimes: table(60_000_000),
  lockTime: wholeNumber(1, 60_000),
  lockResets: v.nullable(wholeNumber(0, 1000)),
  previews: wholeNumber(1, 6),
  spins: v.picklist(SPIN_RULES),
  scoring: v.picklist(SCORINGS),
  attack: v.nullable(v.object(ATTACK_TABLE)),
  sendTo: v.picklist(RECIPIENTS),
  cancels: v.boolean(),
  ...v.partial(v.object(OPTIONAL_RULES)).entries,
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
      rowsSent: v.optional(wholeNumber(0)),
    }),
  ),
}) satisfies v.GenericSchema<Position>;

const CourseSchema = v.object({
  difficulty: v.picklist(DIFFICULTIES),
  legs: v.pipe(
    v.array(
      v.object({
        until: wholeNumber(1),
        level: wholeNumber(1, MAX_START_LEVEL),
        world: v.pipe(v.string(), v.maxLength(40)),
        movement: v.picklist(MOVEMENTS),
      }),
    ),
    v.minLength(1),
    v.maxLength(100),
    v.checkItems((leg, n, legs) => n === 0 || leg.until > legs[n - 1].until, 'A leg ends after the last one'),
  ),
  rescues: v.nullable(wholeNumber(0)),
}) satisfies v.GenericSchema<Course>;

export const TeamSchema = wholeNumber(0, MAX_TEAMS - 1);
export const HandicapSchema = wholeNumber(HANDICAP.least, HANDICAP.most);

export const SetupSchema = v.object({
  mode: v.picklist(MODE_NAMES),
  rules: RulesSchema,
  seed: wholeNumber(0, MAX_SEED),
  goal: v.optional(wholeNumber(1, MAX_GOAL)),
  level: v.optional(wholeNumber(1, MAX_START_LEVEL)),
  course: v.optional(CourseSchema),
  position: v.optional(PositionSchema),
  gravity: v.optional(v.boolean()),
  players: v.optional(wholeNumber(1, MAX_PLAYERS)),
  teams: v.optional(v.pipe(v.array(TeamSchema), v.maxLength(MAX_PLAYERS))),
  handicaps: v.optional(v.pipe(v.array(HandicapSchema), v.maxLength(MAX_PLAYERS))),
  timeLimit: v.optional(wholeNumber(1, DAY_MS)),
  engine: v.optional(wholeNumber(1)),
  imported: v.optional(
    v.object({
      from: v.pipe(v.string(), v.maxLength(40)),
      trustedUntil: v.pipe(v.array(v.nullable(moment)), v.maxLength(MAX_PLAYERS)),
    }),
  ),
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

const listOf = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(ROWS));

/** The steps of an imported game that logs hold as JSON. A `put` has bytes of its own. */
export const ImportedStepSchema = v.variant('type', [
  v.object({
    type: v.literal('place'),
    hard: v.boolean(),
    keys: wholeNumber(0),
    points: wholeNumber(0),
    level: wholeNumber(1),
    attack: wholeNumber(0),
    sent: listOf(wholeNumber(1, MAX_ATTACK)),
    holes: listOf(column),
    waiting: listOf(v.object({ rows: wholeNumber(1, MAX_ATTACK), hole: column, readyAt: wholeNumber(0) })),
    dealt: v.pipe(v.string(), v.maxLength(MAX_QUEUE), v.regex(/^[IOTSZJL]*$/)),
  }),
  v.object({ type: v.literal('lose'), reason: v.picklist(['blockOut', 'topOut', 'forfeit']) }),
]) satisfies v.GenericSchema<ImportedStep>;
