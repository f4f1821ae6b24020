import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { HASH_START, mixHash } from '../engine/snapshot.ts';
import { ENGINE_VERSION, isStandard, RULE_SET_NAMES, RULE_SETS } from '../rules/rules.ts';
import { ByteReader, ByteWriter } from './bytes.ts';
import { FormatError } from './format-error.ts';
import { checkVersion, parseJson, validate } from './json-file.ts';
import { readCommands, writeCommands } from './log.ts';
import { createReplay, type Replay } from './replay.ts';
import { decodeBase64, REPLAY_VERSION } from './replay-file.ts';
import { SetupSchema } from './schemas.ts';
import { verify } from './verify.ts';

/** Characters. Chat programs and address bars give up long before browsers do. */
export const MAX_LINK_LENGTH = 32_000;
const MAX_UNPACKED_BYTES = 1_000_000;
const MAX_SECONDS = 8.64e12;

function sealOf(bytes: Uint8Array): number {
  return bytes.reduce(mixHash, HASH_START) >>> 0;
}

/** A solo game as text for a URL. A standard rule set goes by its name, which the engine's version pins down. */
export function packReplay({ date, rounds: [{ setup, wells }] }: Replay): string {
  const [{ log, time, checksum }] = wells;
  const body = new ByteWriter()
    .varint(Math.floor(date / 1000))
    .varint(time)
    .varint(checksum);
  body.text(JSON.stringify({ ...setup, rules: isStandard(setup.rules) ? setup.rules.name : setup.rules }));
  writeCommands(body, log);
  const packed = deflateSync(body.finish(), { level: 9 });
  const link = new ByteWriter()
    .byte(REPLAY_VERSION)
    .byte(ENGINE_VERSION)
    .varint(body.length)
    .varint(sealOf(packed));
  const text = base64urlnopad.encode(link.varint(packed.length).bytes(packed).finish());
  if (text.length > MAX_LINK_LENGTH || body.length > MAX_UNPACKED_BYTES) {
    throw new FormatError('tooLarge', 'The game is too long for a link. Save it as a file');
  }
  return text;
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  try {
    // The fixed buffer bounds the memory that a small link can ask for.
    return inflateSync(packed, { out: new Uint8Array(size) });
  } catch {
    throw new FormatError('altered', 'The link was altered: it does not unpack');
  }
}

const NamedRules = v.looseObject({ rules: v.picklist(RULE_SET_NAMES) });

export function unpackReplay(text: string): Replay {
  if (text === '') throw new FormatError('empty', 'The link holds no replay');
  if (text.length > MAX_LINK_LENGTH)
    throw new FormatError('tooLarge', `The link is longer than ${MAX_LINK_LENGTH} characters`);
  const link = new ByteReader(decodeBase64(text));
  checkVersion('replay', link.byte(), REPLAY_VERSION);
  checkVersion('engine', link.byte(), ENGINE_VERSION);
  const size = link.varint(MAX_UNPACKED_BYTES);
  const seal = link.varint();
  const packed = link.bytes(link.varint());
  if (seal !== sealOf(packed))
    throw new FormatError('altered', 'The link was altered: it does not match its seal');

  const body = new ByteReader(inflate(packed, size));
  const date = body.varint(MAX_SECONDS) * 1000;
  const time = body.varint();
  const checksum = body.varint();
  const written = parseJson(body.text());
  const setup = validate(
    SetupSchema,
    v.is(NamedRules, written) ? { ...written, rules: RULE_SETS[written.rules] } : written,
  );
  const replay = createReplay([''], [{ setup, wells: [{ log: readCommands(body), time, checksum }] }], date);
  verify(replay);
  return replay;
}
