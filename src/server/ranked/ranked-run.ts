import { isLoss, MODES, RULE_SETS, Run, type SoloMode } from '../../game/index.ts';
import type { Batch, Unranked } from '../../net/index.ts';
import { RunReferee } from '../room/run-referee.ts';

/** Well within what a replay file holds. */
export const MAX_RUN = { time: 3 * 3_600_000, commands: 200_000 };
/** A run's lag may grow by this much from its least to its end: milliseconds, and a share for unequal clocks. */
const DRIFT = { fixed: 250, share: 0.001 };
/** The least lag over this many milliseconds is the network's own, without a stalled frame or a late packet. */
const LAG_WINDOW = 1000;

/** One solo game from a seed that the server has just drawn, judged batch by batch. */
export class RankedRun {
  readonly run: Run;
  private readonly referee: RunReferee;
  private leastLag = Number.POSITIVE_INFINITY;
  /** The least lag of the present window, and of the one before. */
  private lastLags = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  private window = 0;

  /** `startsAt` is "go", on the server's clock. */
  constructor(
    readonly mode: SoloMode,
    seed: number,
    readonly epoch: number,
    private readonly startsAt: number,
  ) {
    this.run = new Run({ mode, rules: RULE_SETS.modern, seed, goal: MODES[mode].goal?.standard });
    this.referee = new RunReferee(
      this.run,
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
    if (MODES[this.mode].rankedBy === 'time' && isLoss(game.end)) return 'unfinished';
    // A room's window alone would let a sprint be played a second slower than it says.
    const drift = Math.min(...this.lastLags) - this.leastLag;
    return drift > DRIFT.fixed + game.time * DRIFT.share ? 'slowed' : 'verified';
  }

  accept(batch: Batch, now: number): void {
    if (batch.epoch !== this.epoch) return;
    const time = Math.floor(now - this.startsAt);
    this.referee.accept(batch, time);
    this.run.events.length = 0;
    this.noteLag(time);
  }

  checkLag(now: number): void {
    if (now >= this.startsAt) this.referee.checkLag(Math.floor(now - this.startsAt));
  }

  private noteLag(time: number): void {
    const played = this.run.game.time;
    const lag = time - played;
    const window = Math.floor(played / LAG_WINDOW);
    this.leastLag = Math.min(this.leastLag, lag);
    const [present, before] = this.lastLags;
    this.lastLags = window > this.window ? [lag, present] : [Math.min(present, lag), before];
    this.window = window;
  }
}
