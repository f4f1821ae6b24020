import { isLoss, MODES, RULE_SETS, Run, type SoloMode, timeLimitOf } from '../../game/index.ts';
import type { Batch, Unranked } from '../../net/index.ts';
import { type ClockWindow, MAX_CLOCK_DRIFT, RunReferee } from '../run-referee.ts';

/** Both are well within what a replay file holds. */
const MAX_RUN = { time: 4 * 3_600_000, commands: 200_000 };

/** Nobody waits for a solo well, so it may stall for longer than a well in a room, provided that it catches up. */
const RANKED_WINDOW: ClockWindow = {
  maxAhead: 250,
  maxLag: 8000,
  grace: 1000,
  lateness: { burst: 10_000, perSecond: 100 },
};

/**
 * A stalled network catches up afterwards, and a slowed-down game never does. So at some moment of its last
 * `seconds`, a run must have had at most `maxGrowth` more lag than at its best. A stall may still cover the
 * finish itself, for up to `maxStall`.
 */
const FINISH = { seconds: 5, maxGrowth: 250, maxStall: 3250 };

/** One solo game from a seed that the server has just drawn, judged batch by batch. */
export class RankedRun {
  readonly run: Run;
  private readonly referee: RunReferee;
  private leastLag = Number.POSITIVE_INFINITY;
  private lastLag = 0;
  /** The least lag in each of the game's latest seconds, oldest first. */
  private readonly recentLags: { second: number; lag: number }[] = [];

  /** `id` is the one under which it will be stored. `startsAt` is "go", on the server's clock. */
  constructor(
    readonly id: string,
    readonly mode: SoloMode,
    seed: number,
    readonly epoch: number,
    private readonly startsAt: number,
  ) {
    this.run = new Run({ mode, rules: RULE_SETS.modern, seed, goal: MODES[mode].goal?.standard });
    // A ranked run is never taken over and handed back. What would cause that becomes its verdict.
    this.referee = new RunReferee(
      this.run,
      RANKED_WINDOW,
      () => epoch,
      () => {},
    );
  }

  /** Null while it is being played. */
  get outcome(): 'verified' | Unranked | null {
    const { game, log } = this.run;
    if (this.referee.takenOver) return this.referee.takenOver;
    if (game.time > MAX_RUN.time || log.length > MAX_RUN.commands) return 'tooLong';
    if (!game.end) return null;
    const { rankedBy } = MODES[this.mode];
    // Leaving is a fair end only to a mode that has no goal and no time limit.
    const cutShort =
      rankedBy === 'time' ? isLoss(game.end) : game.end === 'forfeit' && timeLimitOf(game.setup) !== null;
    if (cutShort) return 'unfinished';
    const settledLag = Math.min(...this.recentLags.map(({ lag }) => lag));
    if (settledLag - this.leastLag > FINISH.maxGrowth + game.time * MAX_CLOCK_DRIFT) return 'slowed';
    return this.lastLag - settledLag > FINISH.maxStall ? 'late' : 'verified';
  }

  accept(batch: Batch, now: number): void {
    if (batch.epoch !== this.epoch) return;
    const time = Math.floor(now - this.startsAt);
    this.referee.accept(batch, time);
    this.run.events.length = 0;
    this.noteLag(time - this.run.game.time);
  }

  checkLag(now: number): void {
    if (now >= this.startsAt) this.referee.checkLag(Math.floor(now - this.startsAt));
  }

  private noteLag(lag: number): void {
    const { recentLags } = this;
    const second = Math.floor(this.run.game.time / 1000);
    const latest = recentLags.at(-1);
    if (latest?.second === second) latest.lag = Math.min(latest.lag, lag);
    else recentLags.push({ second, lag });
    while (recentLags[0].second <= second - FINISH.seconds) recentLags.shift();
    this.leastLag = Math.min(this.leastLag, lag);
    this.lastLag = lag;
  }
}
