import { type Command, checksum, type Run } from '../../game/index.ts';
import type { Batch, TakeoverCause } from '../../net/index.ts';
import { Bucket, RATES } from '../limits.ts';
import { Refusal } from '../refusal.ts';

/** Milliseconds. A well's lag is how old its last batch is, or the oldest attack that it has not taken in. */
export const CLOCK_WINDOW = {
  ahead: 250,
  lag: 2000,
  /** Lag up to this is the network's. Time spent above it is lateness. */
  grace: 1000,
  /** In a whole round. Once it is spent, the grace is all the lag allowed. */
  lateness: 5000,
};
/** A clock may be wrong by accident, but not this often in one round. */
const MAX_TIMES_AHEAD = 3;
/** After a longer gap between checks it is the server that stalled, and batches are waiting to be read. */
const OWN_STALL = 500;

/** Replays one player's batches and holds them to the real time, in a room and in a ranked run alike. */
export class RunReferee {
  /** Why its player's batches no longer count, or null while they do. */
  takenOver: TakeoverCause | null = null;
  epoch: number;
  protected nextBatch = 0;
  private lateness = 0;
  private checkedAt = 0;
  private timesAhead = 0;
  private readonly commands = new Bucket(RATES.commands);

  constructor(
    readonly run: Run,
    protected readonly newEpoch: () => number,
    private readonly onTakeover: (cause: TakeoverCause) => void,
  ) {
    this.epoch = newEpoch();
  }

  /** `time` is the game's, by the server's clock. */
  accept(batch: Batch, time: number): void {
    const { run } = this;
    if (batch.epoch !== this.epoch || this.takenOver || batch.number < this.nextBatch || run.game.end) return;
    if (batch.number > this.nextBatch) throw new Refusal('malformed', `Batch ${this.nextBatch} is missing`);
    if ((batch.commands[0]?.at ?? batch.until) < run.game.time) {
      throw new Refusal('timeWarp', 'A batch goes back before the end of the last one');
    }
    if (batch.until > time + CLOCK_WINDOW.ahead) {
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
    if (this.takenOver || this.run.game.end || passed > OWN_STALL) return;
    const lag = time - this.settledUntil();
    if (lag <= CLOCK_WINDOW.grace) return;
    this.lateness += Math.min(passed, lag - CLOCK_WINDOW.grace);
    if (lag > CLOCK_WINDOW.lag || this.lateness > CLOCK_WINDOW.lateness) this.takeOver('late');
  }

  /** The time up to which the player has answered for everything. */
  protected settledUntil(): number {
    return this.run.game.time;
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
