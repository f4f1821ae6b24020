import type { Command } from '../engine/commands.ts';
import { ByteReader } from './bytes.ts';
import { readCommands, streamCommands } from './log.ts';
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

/** A record's commands in order. This leaves a packed log packed. */
export function commandsOf(record: WellRecord): Iterable<Command> {
  const bytes = packedLogs.get(record);
  return bytes ? streamCommands(new ByteReader(bytes)) : record.log;
}
