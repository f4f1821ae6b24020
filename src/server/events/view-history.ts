import { isDeepStrictEqual } from 'node:util';
import type { EventView, ViewChange } from '../../net/events/index.ts';

/** A page that is further behind than this many revisions gets the whole view. */
const KEPT_REVISIONS = 64;

function changeBetween<View extends EventView>(earlier: View, view: View): ViewChange<View> {
  const { matches } = view;
  const hasSameMatches =
    matches.length === earlier.matches.length && matches.every(({ id }, n) => id === earlier.matches[n].id);
  const change: ViewChange<View> = {};
  for (const key of Object.keys(view) as (keyof View)[]) {
    if (key === 'matches' && hasSameMatches) {
      const changed = matches.filter(
        (match, n) => match !== earlier.matches[n] && !isDeepStrictEqual(match, earlier.matches[n]),
      );
      if (changed.length > 0) change.changedMatches = changed;
    } else if (!isDeepStrictEqual(view[key], earlier[key])) Object.assign(change, { [key]: view[key] });
  }
  return change;
}

/** An event's lists are long and change little, so a view takes over the equal entries of the view before it. */
function sharingWith<View extends EventView>(earlier: View | undefined, view: View): View {
  if (!earlier) return view;
  const shared = <Item>(before: Item[], items: Item[], idOf: (item: Item) => number) => {
    const known = new Map(before.map((item) => [idOf(item), item]));
    return items.map((item) => {
      const old = known.get(idOf(item));
      return old && isDeepStrictEqual(old, item) ? old : item;
    });
  };
  return {
    ...view,
    entrants: shared(earlier.entrants, view.entrants, ({ id }) => id),
    standings: shared(earlier.standings, view.standings, ({ entrant }) => entrant),
  };
}

/** The last views that one audience was given. Each answer is written once, however many pages ask for it. */
export class ViewHistory<View extends EventView> {
  private readonly views = new Map<string, View>();
  private latest = '';
  /** By the revision that a page has, the JSON that brings it to the latest. */
  private readonly answers = new Map<string, string>();

  /** `make` is called only for a revision that is not kept. */
  answer(revision: string, since: string, now: number, make: () => View): string {
    const view = this.views.get(revision) ?? sharingWith(this.views.get(this.latest), make());
    if (revision !== this.latest) {
      this.latest = revision;
      this.answers.clear();
      this.views.delete(revision);
      this.views.set(revision, view);
      if (this.views.size > KEPT_REVISIONS) this.views.delete([...this.views.keys()][0]);
    }
    const earlier = this.views.get(since);
    const known = earlier ? since : '';
    let answer = this.answers.get(known);
    if (!answer) {
      answer = JSON.stringify({
        ...(earlier ? changeBetween(earlier, view) : view),
        now: undefined,
        revision,
      });
      this.answers.set(known, answer);
    }
    // Only the date differs from one page's answer to the next.
    return `{"now":${now},${answer.slice(1)}`;
  }
}
