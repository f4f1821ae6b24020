import {
  ByteReader,
  ByteWriter,
  type Command,
  FormatError,
  parseJson,
  readCommands,
  validate,
  writeCommands,
} from '../game/index.ts';
import { MAX_BATCH_COMMANDS, MAX_MESSAGE_BYTES } from './limits.ts';
import type { Message } from './messages.ts';
import { type Request, RequestSchema } from './requests.ts';

// Messages as bytes. The first byte tells a JSON object from the two binary kinds.
const JSON_START = '{'.charCodeAt(0);
const BATCH = 1;
const RELAY = 2;

/** A client's commands since its last batch. */
export interface Batch {
  type: 'batch';
  epoch: number;
  /** From 0 in each epoch. */
  number: number;
  /** No later command is earlier than this. */
  until: number;
  /** The low 16 bits of the well's checksum at `until`. */
  checksum: number;
  commands: Command[];
}

/** One well from `since`, where its last update ended, to `until`. */
export interface WellUpdate {
  seat: number;
  since: number;
  until: number;
  commands: Command[];
}

/** Updates of several wells. Their times count from each well's last update, so reading one takes the round's state. */
export interface Relay {
  type: 'relay';
  bytes: Uint8Array;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function writeJsonMessage(message: Message | Request): Uint8Array {
  return encoder.encode(JSON.stringify(message));
}

export function isBatch(bytes: Uint8Array): boolean {
  return bytes[0] === BATCH;
}

export function writeBatch({ epoch, number, until, checksum, commands }: Batch): Uint8Array {
  const since = commands[0]?.at ?? until;
  const writer = new ByteWriter().byte(BATCH).varint(epoch).varint(number).varint(until);
  writer
    .varint(until - since)
    .byte(checksum)
    .byte(checksum >> 8);
  writeCommands(writer, commands, since);
  return writer.finish();
}

function readBatch(reader: ByteReader): Batch {
  const epoch = reader.varint();
  const number = reader.varint();
  const until = reader.varint();
  const since = until - reader.varint(until);
  const checksum = reader.byte() | (reader.byte() << 8);
  const commands = readCommands(reader, since, MAX_BATCH_COMMANDS);
  if (reader.remaining > 0) throw new FormatError('invalid', 'A batch goes on after its commands');
  for (const command of commands) {
    if (command.at > until) throw new FormatError('invalid', 'A command is later than its batch');
    if (!('repeat' in command) && command.type !== 'garbage' && command.type !== 'forfeit') {
      throw new FormatError('invalid', `A batch cannot hold the command "${command.type}"`);
    }
  }
  return { type: 'batch', epoch, number, until, checksum, commands };
}

/** Validates all that it reads. Whatever the bytes are, it throws only FormatError. */
export function readFromClient(bytes: Uint8Array): Request | Batch {
  if (bytes.length > MAX_MESSAGE_BYTES) {
    throw new FormatError('tooLarge', `A message is larger than ${MAX_MESSAGE_BYTES} bytes`);
  }
  const reader = new ByteReader(bytes);
  const kind = reader.byte();
  if (kind === BATCH) return readBatch(reader);
  if (kind === JSON_START) return validate(RequestSchema, parseJson(decoder.decode(bytes)));
  throw new FormatError('invalid', `${kind} is not a kind of message`);
}

export function writeRelay(updates: readonly WellUpdate[]): Uint8Array {
  const writer = new ByteWriter().byte(RELAY);
  for (const { seat, since, until, commands } of updates) {
    writeCommands(writer.byte(seat).varint(until - since), commands, since);
  }
  return writer.finish();
}

/** `confirmed` tells where a well's last update ended. A relay holds at most one update of each. */
export function readRelay({ bytes }: Relay, confirmed: (seat: number) => number): WellUpdate[] {
  const reader = new ByteReader(bytes.subarray(1));
  const updates: WellUpdate[] = [];
  while (reader.remaining > 0) {
    const seat = reader.byte();
    const since = confirmed(seat);
    updates.push({ seat, since, until: since + reader.varint(), commands: readCommands(reader, since) });
  }
  return updates;
}

/** The server is the referee and has the client's version, so its messages are not validated. */
export function readFromServer(bytes: Uint8Array): Message | Relay {
  return bytes[0] === RELAY ? { type: 'relay', bytes } : JSON.parse(decoder.decode(bytes));
}
