import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import type { Setup } from '../engine/state.ts';
import { ENGINE_VERSION } from '../rules/rules.ts';
import { sameData } from '../rules/same-data.ts';
import { ByteReader, ByteWriter } from './bytes.ts';
import { FormatError } from './format-error.ts';
import { checkVersion, parseJson, validate } from './json-file.ts';
import { readCommands, writeCommands } from './log.ts';
import pinnedRuleSets from './pinned-rule-sets.json' with { type: 'json' };
import { createReplay, type Replay } from './replay.ts';
import { decodeBase64, REPLAY_VERSION } from './replay-file.ts';
import { SetupSchema } from './schemas.ts';
import { sealOfBytes, unknownKey } from './seal.ts';
import { MAX_DATE } from './time.ts';
import { engineVersionOf, storedSetup, upgradeSetup } from './upgrade.ts';
import { checkReplay } from './verify.ts';

/** Characters. Chat programs and address bars give up long before browsers do. */
export const MAX_LINK_LENGTH = 32_000;
const MAX_UNPACKED_BYTES = 1_000_000;
const MAX_SECONDS = MAX_DATE / 1000;

/**
 * What the name of a rule set means in a link. The file only ever gains entries: rules that differ
 * from their entry in any way are spelled out, so a change to RULE_SETS cannot change a link.
 */
const PINNED_RULE_SETS = new Map<unknown, unknown>(Object.entries(pinnedRuleSets));

function writeSetup(body: ByteWriter, setup: Setup): void {
  const stored = validate(SetupSchema, storedSetup(setup));
  const { rules } = stored;
  const pinned = sameData(rules, PINNED_RULE_SETS.get(rules.name));
  body.text(JSON.stringify({ ...stored, rules: pinned ? rules.name : rules }));
}

function readSetup(body: ByteReader, engine: number): Setup {
  const written = validate(v.looseObject({ rules: v.unknown() }), parseJson(body.text()));
  const setup = validate(SetupSchema, {
    ...written,
    rules: PINNED_RULE_SETS.get(written.rules) ?? written.rules,
  });
  const field = unknownKey(written.rules, setup.rules);
  if (field) throw new FormatError('newer', `It needs a newer Stackglow, which knows the rule "${field}"`);
  return upgradeSetup(setup, engine);
}

/** Compresses and seals `body` as text for a URL. */
function pack(body: ByteWriter, engine: number): string {
  const packed = deflateSync(body.finish(), { level: 9 });
  const link = new ByteWriter()
    .byte(REPLAY_VERSION)
    .byte(engine)
    .varint(body.length)
    .varint(sealOfBytes(packed));
  const text = base64urlnopad.encode(link.varint(packed.length).bytes(packed).finish());
  if (text.length > MAX_LINK_LENGTH || body.length > MAX_UNPACKED_BYTES) {
    throw new FormatError('tooLarge', 'The game is too long for a link. Save it as a file');
  }
  return text;
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  try {
    // fflate cuts its output off at the end of this buffer, which bounds the memory that a small link can ask for.
    return inflateSync(packed, { out: new Uint8Array(size) });
  } catch {
    throw new FormatError('altered', 'The link was altered: it does not unpack');
  }
}

function unpack(text: string, what: 'replay' | 'position'): { body: ByteReader; engine: number } {
  if (text === '') throw new FormatError('empty', `The link holds no ${what}`);
  if (text.length > MAX_LINK_LENGTH)
    throw new FormatError('tooLarge', `The link is longer than ${MAX_LINK_LENGTH} characters`);
  const link = new ByteReader(decodeBase64(text.replace(/\s/g, '')));
  checkVersion(what, link.byte(), REPLAY_VERSION);
  const engine = link.byte();
  checkVersion('engine', engine, ENGINE_VERSION);
  const size = link.varint(MAX_UNPACKED_BYTES);
  const seal = link.varint();
  const packed = link.bytes(link.varint());
  if (seal !== sealOfBytes(packed))
    throw new FormatError('altered', 'The link was altered: it does not match its seal');
  return { body: new ByteReader(inflate(packed, size)), engine };
}

/** A solo game as text for a URL. */
export function packReplay({ date, rounds: [{ setup, wells }] }: Replay): string {
  const [{ log, time, checksum }] = wells;
  const body = new ByteWriter().varint(Math.floor(date / 1000), MAX_SECONDS);
  writeSetup(body.varint(time).varint(checksum), setup);
  writeCommands(body, log);
  return pack(body, engineVersionOf(setup));
}

/** Reads the text of `packReplay` and plays it through. Throws a FormatError unless it plays as recorded. */
export function unpackReplay(text: string): Replay {
  const { body, engine } = unpack(text, 'replay');
  const date = body.varint(MAX_SECONDS) * 1000;
  const time = body.varint();
  const checksum = body.varint();
  const setup = readSetup(body, engine);
  const replay = createReplay([''], [{ setup, wells: [{ log: readCommands(body), time, checksum }] }], date);
  checkReplay(replay);
  return replay;
}

/** A setup as text for a URL. Unlike a fumen it keeps all of a position: its rules, garbage, hold and gravity. */
export function packSetup(setup: Setup): string {
  const body = new ByteWriter();
  writeSetup(body, setup);
  return pack(body, engineVersionOf(setup));
}

/** Reads the text of `packSetup`, as the setup of a new game. */
export function unpackSetup(text: string): Setup {
  const { body, engine } = unpack(text, 'position');
  const { engine: _recordedBy, ...setup } = readSetup(body, engine);
  return setup;
}
