import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { HASH_START, mixHash } from '../engine/snapshot.ts';
import { MAX_PLAYERS } from '../match/round.ts';
import { ENGINE_VERSION } from '../rules/rules.ts';
import { ByteReader, ByteWriter } from './bytes.ts';
import { FormatError } from './format-error.ts';
import { checkHeader, checkVersion, parseJsonFile, validate, writeJson } from './json-file.ts';
import { readCommands, writeCommands } from './log.ts';
import type { Replay, WellRecord } from './replay.ts';
import { SetupSchema, wholeNumber } from './schemas.ts';
import { verify } from './verify.ts';

const FORMAT = 'stackglow-replay';
export const REPLAY_VERSION = 1;
export const MAX_REPLAY_BYTES = 8_000_000;
const MAX_ROUNDS = 2000;
const MAX_DATE = 8.64e15;

const Content = v.object({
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
});

/** Catches edits that leave the game as it was, such as a name or an unused rule. It is no signature. */
function sealOf(content: v.InferOutput<typeof Content>): number {
  // Validation has put the keys in the schema's order, so an editor may sort them.
  const text = JSON.stringify(content);
  let hash = HASH_START;
  for (let n = 0; n < text.length; n++) hash = mixHash(hash, text.charCodeAt(n));
  return hash >>> 0;
}

export function decodeBase64(text: string): Uint8Array {
  try {
    return base64urlnopad.decode(text);
  } catch {
    throw new FormatError('altered', 'The replay was altered or cut short: its commands are not base64');
  }
}

function writeWell({ log, time, checksum }: WellRecord) {
  const writer = new ByteWriter();
  writeCommands(writer, log);
  return { time, checksum, commands: base64urlnopad.encode(writer.finish()) };
}

export function writeReplay({ date, names, rounds }: Replay): string {
  const written = rounds.map(({ setup, wells }) => ({ setup, wells: wells.map(writeWell) }));
  const content = validate(Content, { engine: ENGINE_VERSION, date, names, rounds: written });
  return writeJson({ format: FORMAT, version: REPLAY_VERSION, ...content, seal: sealOf(content) });
}

/** Reads a replay file and plays it through. Throws a FormatError unless it plays as recorded. */
export function readReplay(bytes: Uint8Array): Replay {
  const data = parseJsonFile(bytes, MAX_REPLAY_BYTES);
  checkHeader(data, FORMAT, REPLAY_VERSION);
  const { engine, seal } = validate(v.object({ engine: wholeNumber(1), seal: v.number() }), data);
  checkVersion('engine', engine, ENGINE_VERSION);
  const content = validate(Content, data);
  if (seal !== sealOf(content))
    throw new FormatError('altered', 'The replay was altered: it does not match its seal');

  const rounds = content.rounds.map(({ setup, wells }) => {
    if (wells.length !== content.names.length)
      throw new FormatError('invalid', 'A round must have one well for each name');
    const records = wells.map(({ time, checksum, commands }) => {
      return { time, checksum, log: readCommands(new ByteReader(decodeBase64(commands))) };
    });
    return { setup, wells: records };
  });
  const replay = { date: content.date, names: content.names, rounds };
  verify(replay);
  return replay;
}
