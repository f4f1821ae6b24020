import * as v from 'valibot';
import { type Replay, wholeNumber } from '../../game/index.ts';
import { readTabItem, writeTabItem } from '../../shell/tab-storage.ts';

const KEY = 'stackglow.replay-bookmark';

const BookmarkSchema = v.object({ round: wholeNumber(0), seat: wholeNumber(0), time: wholeNumber(0) });
/** Where a replay was left. */
export type Bookmark = v.InferOutput<typeof BookmarkSchema>;

const StoredSchema = v.pipe(v.string(), v.parseJson(), v.object({ replay: v.string(), at: BookmarkSchema }));

function identify({ date, rounds }: Replay): string {
  return [date, rounds.length, rounds[0].setup.seed, rounds[0].wells[0].time].join();
}

/** The tab remembers one bookmark, that of the replay which was watched last. Null removes it. */
export function storeBookmark(replay: Replay, at: Bookmark | null): void {
  writeTabItem(KEY, at && JSON.stringify({ replay: identify(replay), at }));
}

export function bookmarkOf(replay: Replay): Bookmark | null {
  const stored = v.safeParse(StoredSchema, readTabItem(KEY));
  if (!stored.success || stored.output.replay !== identify(replay)) return null;
  const { at } = stored.output;
  return replay.rounds[at.round]?.wells[at.seat] ? at : null;
}
