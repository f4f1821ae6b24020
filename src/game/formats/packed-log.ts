import type { Command } from '../engine/commands.ts';
import { ByteReader } from './bytes.ts';
import { type LogCursor, PackedCursor, readCommands } from './log.ts';
import type { WellRecord } from './replay.ts';

/** The bytes of each record whose `log` nobody has asked for yet. */
const packedLogs = new WeakMap<WellRecord, Uint8Array>();

/** A record that decodes its log on first use. As objects, commands take some 50 times the space. */
export function packedRecord(bytes: Uint8Array, time: number, checksum: number): WellRecord {
  let log: Command[] | undefined;
  const record: WellRecord = {
    time,
    checksum,
    get log() {
      log ??= readCommands(new ByteReader(bytes));
      packedLogs.delete(record);
      return log;
    },
    set log(commands) {
      log = commands;
      packedLogs.delete(record);
    },
  };
  packedLogs.set(record, bytes);
  return record;
}

function listCursor(log: readonly Command[], start: number): LogCursor {
  let index = start;
  return {
    get command() {
      return log[index];
    },
    step: () => void index++,
    copy: () => listCursor(log, index),
  };
}

/** A cursor at a record's first command. This leaves a packed log packed. */
export function cursorOf(record: WellRecord): LogCursor {
  const bytes = packedLogs.get(record);
  return bytes ? new PackedCursor(new ByteReader(bytes)) : listCursor(record.log, 0);
}

export function* commandsOf(record: WellRecord): Generator<Command> {
  for (const cursor = cursorOf(record); cursor.command; cursor.step()) yield cursor.command;
}
