import { type Command, checksum, type Run } from '../game/index.ts';
import type { Batch, TakeoverCause } from '../net/index.ts';
import { Bucket, RATES, type Rate } from './limits.ts';
import { Refusal } from './refusal.ts';

/**
 * How far a well may stray from the server's clock, in milliseconds. Its lag is the age of the last moment
 * that its player has reported, and the time that it spends with more lag than `grace` is its lateness.
 */
export interface ClockWindow {
  maxAhead: number;
  maxLag: number;
  grace: number;
  /** The lateness that a player starts with, and earns back in each second. Past it, `grace` is all the lag allowed. */
  lateness: Rate;
}

/** Honest clocks run at slightly different speeds, so the window widens by this share of the game's time. */
export const MAX_CLOCK_DRIFT = 0.0015;
/** A clock may be wrong by accident, but not this often in one round. */
const MAX_TIMES_AHEAD = 3;
/** After a longer gap between checks it is the server that stalled, and batches may be waiting to be read. */
const MAX_CHECK_GAP_MS = 500;

/** Replays one player's batches and holds them to the real time, in a room and in a ranked run alike. */
export class RunReferee {
  /** Why its player's batches no longer count, or null while they do. */
  takenOver: TakeoverCause | null = null;
  epoch: number;
  protected nextBatch = 0;
  private readonly lateness: Bucket;
  private checkedAt = 0;
  private timesAhead = 0;
  private readonly commands = new Bucket(RATES.commands);

  constructor(
    readonly run: Run,
    private readonly window: ClockWindow,
    protected readonly newEpoch: () => number,
    private readonly onTakeover: (cause: TakeoverCause) => void,
  ) {
    this.epoch = newEpoch();
    this.lateness = new Bucket(window.lateness);
  }

  /** `time` is the game's time by the server's clock. */
  accept(batch: Batch, time: number): void {
    const { run } = this;
    if (batch.epoch !== this.epoch || this.takenOver || batch.number < this.nextBatch || run.game.end) return;
    if (batch.number > this.nextBatch) throw new Refusal('malformed', `Batch ${this.nextBatch} is missing`);
    if ((batch.commands[0]?.at ?? batch.until) < run.game.time) {
      throw new Refusal('timeWarp', 'A batch goes back before the end of the last one');
    }
    if (batch.until > time + this.window.maxAhead + time * MAX_CLOCK_DRIFT) {
      if (++this.timesAhead >= MAX_TIMES_AHEAD)
        throw new Refusal('timeWarp', 'Its clock keeps running ahead');
      this.takeOver('ahead');
      return;
    }
    if (!this.commands.take(batch.until, batch.commands.length)) {
      throw new Refusal('flooding', 'It plays more commands than a player can');
    }
    this.nextBatch++;
    for (const command of batch.commands) this.play(command);
    run.advance(batch.until);
    if ((checksum(run.game) & 0xffff) !== batch.checksum) this.takeOver('checksum');
  }

  /** Takes over a well that lags too far. */
  checkLag(time: number): void {
    const passed = time - this.checkedAt;
    this.checkedAt = time;
    if (this.takenOver || this.run.game.end || passed > MAX_CHECK_GAP_MS) return;
    const { grace, maxLag } = this.window;
    const lag = this.lagAt(time);
    if (lag <= grace) return;
    if (lag > maxLag || !this.lateness.take(time, Math.min(passed, lag - grace))) this.takeOver('late');
  }

  /** The well's lag, less what a slow clock explains. */
  protected lagAt(time: number): number {
    return time - this.run.game.time - time * MAX_CLOCK_DRIFT;
  }

  protected play(command: Command): void {
    if (command.type === 'garbage') throw new Refusal('forgery', 'It took in garbage that was not announced');
    this.run.apply(command);
  }

  private takeOver(cause: TakeoverCause): void {
    this.takenOver = cause;
    this.epoch = this.newEpoch();
    this.nextBatch = 0;
    this.onTakeover(cause);
  }
}
