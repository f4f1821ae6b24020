import * as v from 'valibot';
import { jsonFormat } from './json-format.ts';
import { SavedGameSchema } from './records.ts';

export const RECORDS_FORMAT = 'stackglow-records';
export const MAX_RECORDS_BYTES = 200_000_000;

const RecordsSchema = v.object({
  games: v.array(SavedGameSchema),
  /** Each kind of progress as the browser stores it, with a format and a version of its own. Version 1 had none. */
  progress: v.optional(v.record(v.string(), v.unknown()), {}),
});
export type Records = v.InferOutput<typeof RecordsSchema>;

/** The whole history with its replays, and the player's progress, as a backup or for moving to another browser. */
export const RECORDS_FILE = jsonFormat<Records>({
  name: RECORDS_FORMAT,
  version: 2,
  maxBytes: MAX_RECORDS_BYTES,
  schema: RecordsSchema,
  fresh: () => ({ games: [], progress: {} }),
});
