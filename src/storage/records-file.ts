import * as v from 'valibot';
import { checkHeader, parseJsonFile, validate, writeJson } from '../game/index.ts';
import { type SavedGame, SavedGameSchema } from './records.ts';

export const RECORDS_FORMAT = 'stackglow-records';
const VERSION = 1;
export const MAX_RECORDS_BYTES = 200_000_000;

/** The whole history with its replays, as a backup or for moving to another browser. */
export function writeRecords(games: readonly SavedGame[]): string {
  return writeJson({ format: RECORDS_FORMAT, version: VERSION, games });
}

/** Throws a FormatError that names the cause. */
export function readRecords(bytes: Uint8Array): SavedGame[] {
  const data = parseJsonFile(bytes, MAX_RECORDS_BYTES);
  checkHeader(data, RECORDS_FORMAT, VERSION);
  return validate(v.object({ games: v.array(SavedGameSchema) }), data).games;
}
