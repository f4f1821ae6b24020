import * as v from 'valibot';
import { FormatError, MAX_PLAYERS, parseJsonFile, validate, wholeNumber } from '../../game/index.ts';
import { MAX_IMPORT_BYTES, MAX_IMPORT_HOURS, MAX_IMPORT_ROUNDS } from './limits.ts';
import { type Options, readOptions } from './options.ts';

const MAX_FRAMES = MAX_IMPORT_HOURS * 3600 * 60;
const MAX_ATTACK_ROWS = 10_000;
const MAX_NAME_LENGTH = 40;

const frame = wholeNumber(0);
const gameId = v.union([v.number(), v.string()]);

const KeySchema = v.object({
  key: v.string(),
  subframe: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0),
  /** Whether the key was already down during the countdown. */
  hoisted: v.optional(v.boolean(), false),
});

const AttackSchema = v.object({
  amt: wholeNumber(0, MAX_ATTACK_ROWS),
  /** The sender, and the frame of the sender's own clock. */
  gameid: gameId,
  frame,
  /** The attack's number among the sender's, and the number of the last one that the sender had seen. */
  iid: wholeNumber(0),
  ackiid: wholeNumber(0),
});

export type KeyEvent = v.InferOutput<typeof KeySchema> & { type: 'keydown' | 'keyup' };
export type SourceAttack = v.InferOutput<typeof AttackSchema>;

/** An attack first shows in the meter, and starts its delay only once the server has confirmed it. */
export type SourceEvent = { frame: number } & (
  | KeyEvent
  | { type: 'attack' | 'confirm'; attack: SourceAttack }
);

/** One player's round as the file has it. */
export interface SourceWell {
  id: string;
  name: string;
  options: Options;
  events: SourceEvent[];
  frames: number;
  /** The true counts. */
  pieces: number;
  lines: number;
  /** Why the game ended, in TETR.IO's words, if the player lost it. */
  loss: string | null;
}

export interface SourceReplay {
  date: number;
  rounds: SourceWell[][];
}

const Events = v.array(v.object({ frame, type: v.string(), data: v.optional(v.unknown()) }));
const Counts = v.object({ piecesplaced: wholeNumber(0), lines: wholeNumber(0) });
const User = v.object({ username: v.string() });
const reason = v.nullish(v.string(), '');

const Game = v.object({
  frames: frame,
  events: Events,
  options: v.looseObject({}),
  results: v.object({ stats: Counts, gameoverreason: reason }),
});
const Round = v.array(v.object({ ...User.entries, id: v.string(), alive: v.boolean(), replay: Game }));
const MatchFile = v.object({
  replay: v.object({
    rounds: v.pipe(v.array(v.pipe(Round, v.minLength(1), v.maxLength(MAX_PLAYERS))), v.minLength(1)),
  }),
});
const SoloFile = v.object({ users: v.optional(v.array(User), []), replay: Game });
const OlderSoloFile = v.object({
  user: v.optional(User, { username: '' }),
  endcontext: Counts,
  data: v.object({ frames: frame, events: Events }),
});

const Interaction = v.object({
  type: v.picklist(['interaction', 'interaction_confirm']),
  data: v.looseObject({ type: v.literal('garbage') }),
});

/** The events that decide play. */
function readEvents(events: v.InferOutput<typeof Events>): SourceEvent[] {
  return events.flatMap(({ frame, type, data }, n): SourceEvent[] => {
    if (n > 0 && frame < events[n - 1].frame)
      throw new FormatError('invalid', `The replay's events are out of order at frame ${frame}`);
    if (type === 'keydown' || type === 'keyup') return [{ frame, type, ...validate(KeySchema, data) }];
    if (type !== 'ige' || !v.is(Interaction, data)) return [];
    const attack = validate(AttackSchema, data.data);
    return [{ frame, type: data.type === 'interaction' ? 'attack' : 'confirm', attack }];
  });
}

function readWell(id: string, name: string, game: v.InferOutput<typeof Game>, alive?: boolean): SourceWell {
  const { stats, gameoverreason } = game.results;
  return {
    id,
    name: name.slice(0, MAX_NAME_LENGTH),
    options: readOptions(game.options),
    events: readEvents(game.events),
    frames: game.frames,
    pieces: stats.piecesplaced,
    lines: stats.lines,
    loss: (alive ?? /^$|clear$/.test(gameoverreason)) ? null : gameoverreason,
  };
}

/** The older format keeps its options in an event of type `full`, and its outcome in one of type `end`. */
function readOlderSolo(data: unknown): SourceWell {
  const { user, endcontext, data: game } = validate(OlderSoloFile, data);
  const dataOf = (type: string) => game.events.find((event) => event.type === type)?.data ?? {};
  const { options } = validate(v.object({ options: v.looseObject({}) }), dataOf('full'));
  const end = validate(v.object({ reason }), dataOf('end'));
  const results = { stats: endcontext, gameoverreason: end.reason };
  return readWell('', user.username, { ...game, options, results });
}

function readRounds(data: Record<string, unknown>): SourceWell[][] {
  const replay = Object(data.replay);
  if ('rounds' in replay) {
    if (replay.rounds?.length > MAX_IMPORT_ROUNDS)
      throw new FormatError('tooLarge', `The match is longer than the limit of ${MAX_IMPORT_ROUNDS} rounds`);
    return validate(MatchFile, data).replay.rounds.map((round) =>
      round.map(({ id, username, replay, alive }) => readWell(id, username, replay, alive)),
    );
  }
  if ('events' in replay) {
    const { users, replay: game } = validate(SoloFile, data);
    return [[readWell('', users[0]?.username ?? '', game)]];
  }
  if (!('endcontext' in data)) throw new FormatError('wrongKind', 'The file is not a TETR.IO replay');
  if (!Array.isArray(data.data)) return [[readOlderSolo(data)]];
  throw new FormatError(
    'unsupported',
    'This TETR.IO match is in the older format, which is supported only for solo games',
  );
}

/** Reads a `.ttrm` or `.ttr` file. Throws a FormatError that names the cause. */
export function readSourceReplay(bytes: Uint8Array): SourceReplay {
  const data = Object(parseJsonFile(bytes, MAX_IMPORT_BYTES));
  const rounds = readRounds(data);
  if (rounds.flat().reduce((sum, well) => sum + well.frames, 0) > MAX_FRAMES)
    throw new FormatError(
      'endless',
      `The replay runs past the limit of ${MAX_IMPORT_HOURS} hours over all wells`,
    );
  const date = typeof data.ts === 'string' ? Date.parse(data.ts) : 0;
  return { date: Math.max(0, date || 0), rounds };
}
