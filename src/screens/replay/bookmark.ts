import * as v from 'valibot';
import { type Replay, wholeNumber } from '../../game/index.ts';
import { readTabItem, writeTabItem } from '../../shell/tab-storage.ts';

const KEY = 'stackglow.replay-bookmark';

const BookmarkSchema = v.object({
  round: wholeNumber(0),
  seat: wholeNumber(0),
  time: wholeNumber(0),
  /** Present if the review was open, with the piece that it was showing. */
  review: v.optional(v.object({ turn: v.nullable(wholeNumber(0)) })),
});
/** Where a replay was left. */
export type Bookmark = v.InferOutput<typeof BookmarkSchema>;

const StoredSchema = v.pipe(v.string(), v.parseJson(), v.object({ id: v.string(), at: BookmarkSchema }));

/** The tab remembers one bookmark: that of the replay which was watched last, at the address which showed it. */
export class BookmarkStore {
  private readonly id: string;

  constructor(
    private readonly replay: Replay,
    address: string,
  ) {
    const [{ setup, wells }] = replay.rounds;
    this.id = [address, replay.date, setup.seed, wells[0].time].join();
  }

  read(): Bookmark | null {
    const stored = v.safeParse(StoredSchema, readTabItem(KEY));
    if (!stored.success || stored.output.id !== this.id) return null;
    const { at } = stored.output;
    return this.replay.rounds[at.round]?.wells[at.seat] ? at : null;
  }

  write(at: Bookmark | null): void {
    writeTabItem(KEY, at && JSON.stringify({ id: this.id, at }));
  }
}
