import { signal } from '@preact/signals';
import type { Replay } from '../../../game/index.ts';
import type { EventMatch } from '../../../net/events/index.ts';
import type { RoundPresenter } from '../../../play/round-presenter.ts';
import type { Labels } from '../../events/labels.ts';
import { bestMoments, MomentReplay } from './moments.ts';

/** How long a page of the bracket stands. */
const PAGE_MS = 9000;

/** What runs between matches: a page of the bracket, one of the best moments, the next page, and so on. */
export class Intermission {
  /** The pages turned since it began, and the match that was on air before, whose page comes first. */
  readonly page = signal<{ turns: number; after: EventMatch | null }>({ turns: 0, after: null });
  readonly moment = signal<MomentReplay | null>(null);
  /** When the page or the moment came on air. It is null while a match is. */
  private since: number | null = null;
  private coming: MomentReplay | null = null;
  private momentsAsked = 0;

  /** Without `fetchReplay` it only turns pages. */
  constructor(
    readonly presenter: RoundPresenter,
    private readonly fetchReplay: ((id: string) => Promise<Replay | null>) | null,
  ) {}

  update(labels: Labels, now: number): void {
    const moment = this.moment.peek();
    if (this.since === null) this.showPage(labels, now, 0);
    else if (moment ? !moment.playTo(now - this.since) : now - this.since >= PAGE_MS)
      this.moveOn(labels, now);
  }

  frame(now: number): void {
    const moment = this.moment.peek();
    if (!moment || this.since === null) return;
    moment.playTo(now - this.since);
    this.presenter.frame();
  }

  /** Gives the stage up to a match or the podium. */
  stop(after: EventMatch | null = null): void {
    this.endMoment();
    this.since = this.coming = null;
    if (after) this.page.value = { turns: 0, after };
  }

  private moveOn(labels: Labels, now: number): void {
    const { coming } = this;
    if (!coming) {
      this.showPage(labels, now, this.page.peek().turns + 1);
      return;
    }
    const names = [0, 1].map((side) => labels.side(coming.moment.match, side));
    this.coming = null;
    this.since = now;
    this.presenter.showRound({ sources: coming.tapes, names, own: [] });
    this.moment.value = coming;
  }

  private showPage(labels: Labels, now: number, turns: number): void {
    this.endMoment();
    this.since = now;
    this.page.value = { ...this.page.peek(), turns };
    void this.fetchMoment(labels, now);
  }

  /** A replay that does not come in time, or at all, only leaves the pages without a moment between them. */
  private async fetchMoment({ view }: Labels, pageShownAt: number): Promise<void> {
    const moments = this.fetchReplay ? bestMoments(view.matches) : [];
    if (moments.length === 0) return;
    const index = this.momentsAsked++ % moments.length;
    const { id, round } = moments[index].replay;
    const replay = await this.fetchReplay?.(id);
    if (replay?.rounds[round] && this.since === pageShownAt)
      this.coming = new MomentReplay(moments[index], index + 1, replay);
  }

  private endMoment(): void {
    if (!this.moment.peek()) return;
    this.presenter.stop();
    this.moment.value = null;
  }
}
