import * as v from 'valibot';
import { DAY_MS, FormatError, MAX_GOAL, validate, wholeNumber } from '../../game/index.ts';

// A replay lists only the options that differ from TETR.IO's defaults. Names are that game's, and times are frames.

const amount = (fallback: number, max = 1_000_000) =>
  v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(max)), fallback);
const count = (fallback: number, max = 1000) => v.optional(wholeNumber(0, max), fallback);
const flag = (fallback: boolean) => v.optional(v.boolean(), fallback);

/** Options that the simulation knows only at these values. The first is the default. */
const SUPPORTED = {
  boardwidth: [10],
  boardheight: [20],
  kickset: ['SRS+'],
  bagtype: ['7-bag'],
  spinbonuses: ['T-spins', 'T-spins+', 'all', 'all+', 'all-mini', 'all-mini+', 'mini-only', 'none'],
  combotable: ['multiplier', 'none', 'classic guideline', 'modern guideline'],
  passthrough: ['zero', 'consistent', 'limited', 'full'],
  garbageblocking: ['combo blocking'],
  garbageentry: ['instant'],
  garbageholesize: [1],
  roundmode: ['down', 'rng'],
  are: [0],
  lineclear_are: [0],
  stock: [0],
  map: [''],
  survivalmode: ['none'],
  infinite_hold: [false],
  infinite_movement: [false],
  masterlevels: [false],
  usebombs: [false],
  zenith: [false],
} as const;

const oneOf = <const Values extends readonly [string, ...string[]]>(values: Values) =>
  v.optional(v.picklist(values), values[0] as Values[0]);

const HandlingSchema = v.object({
  arr: amount(2),
  das: amount(10),
  dcd: amount(0),
  sdf: amount(6),
  safelock: flag(true),
  cancel: flag(false),
  may20g: flag(false),
  irs: v.optional(v.string(), 'tap'),
  ihs: v.optional(v.string(), 'tap'),
});

const MAX_OBJECTIVE_MS = DAY_MS;

const OptionsSchema = v.object({
  version: wholeNumber(1),
  seed: v.pipe(v.number(), v.finite()),
  gameid: v.optional(v.union([v.number(), v.string()])),
  no_szo: flag(false),
  nextcount: count(5),
  handling: v.optional(HandlingSchema, {}),
  room_handling: flag(false),
  room_handling_arr: amount(2),
  room_handling_das: amount(10),
  room_handling_sdf: amount(6),
  allow180: flag(false),
  allow_harddrop: flag(true),
  display_hold: flag(true),

  g: amount(0.02),
  gincrease: amount(0),
  gmargin: amount(0),
  gravitymay20g: flag(true),
  locktime: amount(30),
  lockresets: count(15),
  clutch: flag(true),
  nolockout: flag(false),

  levels: flag(false),
  startinglevel: v.optional(wholeNumber(1, 1000), 1),
  levelspeed: amount(1),
  levelstatic: flag(false),
  levelstaticspeed: amount(10),
  levelgbase: amount(0.8, 10),
  levelgspeed: amount(0.007, 10),
  objective_type: v.optional(v.string(), 'none'),
  objective_count: count(0, MAX_GOAL),
  objective_time: count(0, MAX_OBJECTIVE_MS),

  spinbonuses: oneOf(SUPPORTED.spinbonuses),
  combotable: oneOf(SUPPORTED.combotable),
  b2bchaining: flag(false),
  b2bcharging: flag(false),
  b2bcharge_at: count(4, 99),
  b2bcharge_base: count(0),
  allclears: flag(true),
  allclear_garbage: count(10),
  allclear_b2b: count(0),
  allclear_b2b_sends: flag(false),
  allclear_b2b_dupes: flag(true),
  garbagespecialbonus: flag(false),
  garbagemultiplier: amount(1, 1000),
  garbageincrease: amount(0, 1000),
  garbagemargin: amount(0),
  roundmode: oneOf(SUPPORTED.roundmode),

  passthrough: oneOf(SUPPORTED.passthrough),
  openerphase: count(0),
  garbagespeed: amount(20),
  garbagecap: amount(8),
  garbagecapincrease: amount(0),
  garbagecapmargin: amount(0),
  garbagecapmax: amount(40),
  messiness_change: amount(1),
  messiness_inner: amount(0),
  messiness_nosame: flag(false),
});

export type Options = v.InferOutput<typeof OptionsSchema>;
export type Handling = Options['handling'];

/** Engines before this one read keys by other rules. */
const OLDEST_VERSION = 15;

/** The older format nests its objective, and has another name for the base of its gravity curve. */
const OlderNames = v.looseObject({
  objective: v.optional(
    v.object({ type: v.unknown(), count: v.optional(v.unknown()), time: v.optional(v.unknown()) }),
  ),
  gbase: v.optional(v.unknown()),
});

export function readOptions(data: unknown): Options {
  const { objective, gbase, ...given } = validate(OlderNames, data);
  for (const [name, values] of Object.entries<readonly unknown[]>(SUPPORTED)) {
    if (given[name] === undefined || values.includes(given[name])) continue;
    const option = `${name} = ${JSON.stringify(given[name]).slice(0, 40)}`;
    throw new FormatError(
      'unsupported',
      `This TETR.IO replay has the option ${option}, which is not supported`,
    );
  }
  const options = validate(OptionsSchema, {
    objective_type: objective?.type ?? undefined,
    objective_count: objective?.count,
    objective_time: objective?.time,
    levelgbase: gbase,
    ...given,
  });
  if (options.version < OLDEST_VERSION) {
    const age = `engine ${options.version}, and the oldest that is supported is ${OLDEST_VERSION}`;
    throw new FormatError('unsupported', `This TETR.IO replay is of ${age}`);
  }
  if (!options.room_handling) return options;
  const { room_handling_arr: arr, room_handling_das: das, room_handling_sdf: sdf } = options;
  return { ...options, handling: { ...options.handling, arr, das, sdf } };
}

/** A value that gains `perSecond` in each second after the frame `margin`. */
export function grown(start: number, perSecond: number, margin: number, frame: number): number {
  return start + (perSecond * Math.max(0, frame - margin)) / 60;
}

export function millisecondsOf(frames: number): number {
  return Math.round((frames * 1000) / 60);
}
