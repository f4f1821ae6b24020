import * as v from 'valibot';
import { jsonFormat } from './json-format.ts';
import type { Library } from './library.ts';
import { type GameRecord, type NewRecord, type SavedGame, SavedGameSchema } from './records.ts';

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

export async function exportGames(library: Pick<Library, 'records' | 'replay'>): Promise<SavedGame[]> {
  const records = await library.records();
  return Promise.all(
    records.map(async ({ id, ...record }) => ({ record, replay: (await library.replay(id)) ?? '' })),
  );
}

const keyOf = ({ date, mode, time, score }: NewRecord) => `${date} ${mode} ${time} ${score}`;

/** Adds the games that the library lacks, and returns how many that was. It stops when storage fails. */
export async function importGames(
  library: Pick<Library, 'records' | 'replay' | 'add'>,
  games: readonly SavedGame[],
): Promise<number> {
  const idsByKey = new Map<string, number[]>();
  const note = (record: GameRecord) =>
    idsByKey.set(keyOf(record), [...(idsByKey.get(keyOf(record)) ?? []), record.id]);
  // The parts of a long match have the same figures, and differ only in their replays.
  const isKnown = async ({ record, replay }: SavedGame) => {
    const replays = await Promise.all((idsByKey.get(keyOf(record)) ?? []).map((id) => library.replay(id)));
    return replays.some((stored) => !stored || !replay || stored === replay);
  };
  for (const record of await library.records()) note(record);
  let added = 0;
  for (const game of games) {
    if (await isKnown(game)) continue;
    const stored = await library.add(game.record, game.replay);
    if (!stored) break;
    note(stored);
    added++;
  }
  return added;
}
