import { signal } from '@preact/signals';
import type { EventMatch } from '../../../net/events/index.ts';
import { IDS_PER_ROUND } from '../../../scene/index.ts';
import type { Labels } from '../../events/labels.ts';
import type { RoomBroadcast } from '../room-broadcast.ts';
import { FollowedMatch } from './followed-match.ts';
import { stakesOf } from './interest.ts';
import type { MatchDirector } from './match-director.ts';

/** Each costs a socket and two games. The director chooses among these, which are those with the most at stake. */
const MAX_FOLLOWED = 4;
/** A match that is followed already keeps its place against one with only a little more at stake. */
const FOLLOWED_BONUS = 1;

/** The rooms of an event that a broadcast keeps up with, and those of them that are on the stage. */
export class FollowedMatches {
  /** From left to right. */
  readonly onAir = signal<FollowedMatch[]>([]);
  private readonly followed = new Map<string, FollowedMatch>();

  constructor(
    private readonly director: MatchDirector,
    private readonly openRoom: (key: string) => RoomBroadcast,
    /** Is called before a match takes the stage. */
    private readonly onCut: (match: EventMatch) => void,
  ) {}

  update(labels: Labels, now: number): void {
    for (const followed of this.followed.values()) followed.update(labels, now);
    const candidates = [...this.followed.values()].flatMap(
      (followed) => followed.candidate(labels, now) ?? [],
    );
    this.director.update(candidates, labels.view.pinned, now);
    this.cutTo(this.director.onAir.flatMap(({ id }) => this.followed.get(id) ?? []));
    this.chooseRooms(labels);
  }

  stop(): void {
    for (const { room } of this.followed.values()) room.stop();
  }

  private cutTo(next: FollowedMatch[]): void {
    const last = this.onAir.peek();
    if (next.length === last.length && next.every((followed, n) => followed === last[n])) return;
    for (const followed of last) if (!next.includes(followed)) followed.room.hide();
    for (const [n, followed] of next.entries()) {
      if (last.includes(followed)) continue;
      this.onCut(followed.match);
      const other = next[1 - n];
      const otherIsShown = other && (n === 1 || last.includes(other));
      followed.room.show(otherIsShown && other.room.presenter.firstId === 0 ? IDS_PER_ROUND : 0);
    }
    this.onAir.value = next;
  }

  private chooseRooms(labels: Labels): void {
    const { followed } = this;
    const { pinned } = labels.view;
    const wanted = labels.playing
      .map((match) => {
        const bonus = pinned.includes(match.id) ? 100 : followed.has(match.id) ? FOLLOWED_BONUS : 0;
        return { match, worth: stakesOf(match, labels) + bonus };
      })
      .sort((a, b) => b.worth - a.worth)
      .slice(0, MAX_FOLLOWED)
      .map(({ match }) => match);
    for (const [id, each] of followed) {
      if (this.onAir.peek().includes(each) || (each.current && wanted.includes(each.match))) continue;
      each.room.stop();
      followed.delete(id);
    }
    for (const match of wanted) {
      if (match.watchKey && !followed.has(match.id))
        followed.set(match.id, new FollowedMatch(match, this.openRoom(match.watchKey)));
    }
  }
}
