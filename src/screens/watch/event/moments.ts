import { type Replay, Tape } from '../../../game/index.ts';
import type { EventMatch, PlayedRound, Spike } from '../../../net/events/index.ts';

const MOMENTS_KEPT = 5;
/** Game time shown before and after the end of a spike. */
const [BEFORE_MS, AFTER_MS] = [4500, 2000];

export interface Moment {
  match: EventMatch;
  spike: Spike;
  replay: NonNullable<PlayedRound['replay']>;
}

/** The largest spikes so far, with one at most from each match. Of two equal ones, the later match's comes first. */
export function bestMoments(matches: readonly EventMatch[]): Moment[] {
  const largestFirst = (a: Moment, b: Moment) => b.spike.rows - a.spike.rows;
  const bestOf = (match: EventMatch) =>
    match.rounds
      .flatMap(({ spike, replay }) => (spike && replay ? { match, spike, replay } : []))
      .sort(largestFirst)
      .slice(0, 1);
  return matches.flatMap(bestOf).reverse().sort(largestFirst).slice(0, MOMENTS_KEPT);
}

/** The seconds around a moment, played from its match's replay. */
export class MomentReplay {
  readonly tapes: Tape[];
  private readonly from: number;
  private readonly length: number;

  /** `rank` counts from 1. */
  constructor(
    readonly moment: Moment,
    readonly rank: number,
    { rounds }: Replay,
  ) {
    const { setup, wells } = rounds[moment.replay.round];
    this.from = Math.max(0, moment.spike.at - BEFORE_MS);
    this.length = moment.spike.at + AFTER_MS - this.from;
    this.tapes = wells.map((well, seat) => new Tape(setup, well, seat));
    this.playTo(0);
    for (const { events } of this.tapes) events.length = 0;
  }

  /** Returns false once it is over. */
  playTo(elapsed: number): boolean {
    for (const tape of this.tapes) tape.playTo(Math.floor(this.from + Math.min(elapsed, this.length)));
    return elapsed < this.length;
  }
}
