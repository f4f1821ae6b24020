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

/** The last views that one audience was given. Each answer is written once, however many pages ask for it. */
export class ViewHistory<View extends EventView> {
  private readonly views = new Map<string, View>();
  private latest = '';
  /** By the revision that a page has, the JSON that brings it to the latest. */
  private readonly answers = new Map<string, string>();

  /** `make` is called only for a revision that is not kept. */
  answer(revision: string, since: string, now: number, make: () => View): string {
    const view = this.views.get(revision) ?? make();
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
