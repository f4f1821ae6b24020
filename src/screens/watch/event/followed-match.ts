import { signal } from '@preact/signals';
import type { EventMatch } from '../../../net/events/index.ts';
import { winChance } from '../../../play/spectating/win-chance.ts';
import type { Labels } from '../../events/labels.ts';
import type { RoomBroadcast } from '../room-broadcast.ts';
import { stakesOf, tensionOf } from './interest.ts';
import type { Candidate } from './match-director.ts';

/** The event's view and a room's socket are not in step, so a match's result may come just after its room is gone from the view. */
const RESULT_AWAITED_MS = 1500;

/** A match whose room the broadcast keeps up with. */
export class FollowedMatch {
  /** The chance in percent that the first side wins the round. */
  readonly chance = signal(50);
  private goneAt: number | null = null;

  constructor(
    public match: EventMatch,
    readonly room: RoomBroadcast,
  ) {}

  /** Whether the event still has the match in this room. A result, a ruling or a restart ends that. */
  get current(): boolean {
    return this.goneAt === null;
  }

  update(labels: Labels, now: number): void {
    const { id, sides } = this.match;
    // A ruling can send other players to the match, or take it out of the bracket.
    const match = labels.match(id);
    if (match && `${match.sides}` === `${sides}`) this.match = match;
    this.goneAt = match?.watchKey === this.room.key ? null : (this.goneAt ?? now);
    this.room.presenter.names = [0, 1].map((side) => labels.side(this.match, side));
    this.room.step(now);
    const { round } = this.room.timeline;
    if (!round) return;
    const [first, second] = round.wells.map(({ game }) => game);
    const places = round.result?.places;
    if (places) this.chance.value = 50 + 50 * Math.sign(places[1] - places[0]);
    // Nothing is certain until the referee has said so.
    else this.chance.value = Math.min(99, Math.max(1, Math.round(100 * winChance(first, second))));
  }

  /** Null while there is nothing of it to show. */
  candidate(labels: Labels, now: number): Candidate | null {
    const { timeline } = this.room;
    const { round } = timeline;
    if (!round) return null;
    const { id } = this.match;
    const stakes = stakesOf(this.match, labels, round.wins);
    if (round.result) {
      const goesOn = round.result.continues && this.current;
      return goesOn || timeline.isWrappingUp(now) ? { id, interest: stakes, moment: 'ending' } : null;
    }
    if (this.goneAt !== null && now - this.goneAt > RESULT_AWAITED_MS) return null;
    const interest = stakes + tensionOf(round.wells.map(({ game }) => game));
    return { id, interest, moment: round.timeAt(now) < 0 ? 'starting' : 'playing' };
  }
}
