import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { MAX_PLAYERS } from '../match/round.ts';
import { coversSeats } from '../match/teams.ts';
import { ENGINE_VERSION } from '../rules/rules.ts';
import { ByteWriter } from './bytes.ts';
import { FormatError } from './format-error.ts';
import { checkHeader, checkVersion, parseJsonFile, validate, writeJson } from './json-file.ts';
import { writeCommands } from './log.ts';
import { commandsOf, packedRecord } from './packed-log.ts';
import type { Replay, WellRecord } from './replay.ts';
import { SetupSchema, wholeNumber } from './schemas.ts';
import { sealOf, unknownKey } from './seal.ts';
import { MAX_DATE } from './time.ts';
import { engineVersionOf, storedSetup, upgradeSetup } from './upgrade.ts';
import { encodeUtf8 } from './utf8.ts';
import { checkReplay, REPLAY_LIMITS } from './verify.ts';

const FORMAT = 'stackglow-replay';
export const REPLAY_VERSION = 1;
export const MAX_REPLAY_BYTES = 8_000_000;
const MAX_ROUNDS = 2000;

const Content = v.pipe(
  v.object({
    engine: wholeNumber(1),
    date: wholeNumber(0, MAX_DATE),
    names: v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.minLength(1), v.maxLength(MAX_PLAYERS)),
    rounds: v.pipe(
      v.array(
        v.object({
          setup: SetupSchema,
          wells: v.array(v.object({ time: wholeNumber(0), checksum: wholeNumber(0), commands: v.string() })),
        }),
      ),
      v.minLength(1),
      v.maxLength(MAX_ROUNDS),
    ),
  }),
  v.check(
    ({ names, rounds }) => rounds.every(({ wells }) => wells.length === names.length),
    'A round must have one well for each name',
  ),
  v.check(
    ({ rounds }) => rounds.every(({ setup, wells }) => coversSeats(setup, wells.length)),
    "A round's teams and handicaps must have one entry for each well",
  ),
);

/** The decoder takes some 25 bytes of heap for each character, so it gets this many at a time. */
const BASE64_CHUNK = 65_536;

export function decodeBase64(text: string): Uint8Array {
  try {
    const bytes = new ByteWriter();
    for (let start = 0; start < text.length; start += BASE64_CHUNK)
      bytes.bytes(base64urlnopad.decode(text.slice(start, start + BASE64_CHUNK)));
    return bytes.finish();
  } catch {
    throw new FormatError('altered', 'The replay was altered or cut short: its commands are not base64');
  }
}

/** The file's text, or null if it would be past a limit of the reader. */
function fileOf({ date, names, rounds }: Replay): string | null {
  if (rounds.length > MAX_ROUNDS) return null;
  let drops = 0;
  const writeWell = (record: WellRecord) => {
    const log = [...commandsOf(record)];
    for (const { type } of log) if (type === 'hard') drops++;
    const writer = new ByteWriter();
    writeCommands(writer, log);
    return { time: record.time, checksum: record.checksum, commands: base64urlnopad.encode(writer.finish()) };
  };
  const engine = Math.max(1, ...rounds.map(({ setup }) => engineVersionOf(setup)));
  const written = rounds.map(({ setup, wells }) => ({
    // Only a round that is older than its file says so.
    setup: { ...storedSetup(setup), engine: engineVersionOf(setup) < engine ? setup.engine : undefined },
    wells: wells.map(writeWell),
  }));
  const content = validate(Content, { engine, date, names, rounds: written });
  const text = writeJson({
    format: FORMAT,
    version: REPLAY_VERSION,
    ...content,
    seal: sealOf(content, content),
  });
  return drops <= REPLAY_LIMITS.hardDrops && encodeUtf8(text).length <= MAX_REPLAY_BYTES ? text : null;
}

/** The text of a replay file. Throws a FormatError for one that is too large to be read: see `writeReplayParts`. */
export function writeReplay(replay: Replay): string {
  const text = fileOf(replay);
  if (text !== null) return text;
  const limits = `${MAX_REPLAY_BYTES / 1e6} MB, ${MAX_ROUNDS} rounds and ${REPLAY_LIMITS.hardDrops} hard drops`;
  throw new FormatError('tooLarge', `The replay does not fit a file, which holds ${limits}`);
}

/** One file, or for a match that outgrows one, several files of whole rounds in order. */
export function writeReplayParts(replay: Replay): string[] {
  const { rounds } = replay;
  const text = rounds.length > 1 ? fileOf(replay) : writeReplay(replay);
  if (text !== null) return [text];
  const half = Math.ceil(rounds.length / 2);
  return [rounds.slice(0, half), rounds.slice(half)].flatMap((part) =>
    writeReplayParts({ ...replay, rounds: part }),
  );
}

function readContent(data: unknown): v.InferOutput<typeof Content> {
  checkHeader(data, FORMAT, REPLAY_VERSION);
  const head = validate(v.object({ engine: wholeNumber(1), seal: v.number(), rounds: v.unknown() }), data);
  checkVersion('engine', head.engine, ENGINE_VERSION);
  const content = validate(Content, data);
  if (head.seal === sealOf(data, content)) return content;
  const field = unknownKey(head.rounds, content.rounds);
  throw field === undefined
    ? new FormatError('altered', 'The replay was altered: it does not match its seal')
    : new FormatError('newer', `It needs a newer Stackglow, which knows the field "${field}"`);
}

/**
 * Reads a replay file and plays it through. Throws a FormatError unless it plays as recorded.
 * A larger `maxBytes` is for a store of one's own, where older versions wrote files of any size.
 */
export function readReplay(bytes: Uint8Array, { maxBytes = MAX_REPLAY_BYTES } = {}): Replay {
  const content = readContent(parseJsonFile(bytes, maxBytes));
  const rounds = content.rounds.map(({ setup, wells }) => ({
    setup: upgradeSetup(setup, setup.engine ?? content.engine),
    wells: wells.map(({ commands, time, checksum }) => packedRecord(decodeBase64(commands), time, checksum)),
  }));
  const replay = { date: content.date, names: content.names, rounds };
  checkReplay(replay);
  return replay;
}
