import { type Attack, type Command, checksum, type Seat } from '../../game/index.ts';
import type { Batch, SeatState, TakeoverCause } from '../../net/index.ts';
import { Bucket, RATES } from '../limits.ts';
import { Rejection } from '../rejection.ts';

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
const MOST_TIMES_AHEAD = 3;

function sameAttack(a: Attack, b: Attack): boolean {
  return a.rows === b.rows && a.hole === b.hole && a.from === b.from && a.seen === b.seen;
}

/** Replays one player's batches, holds them to the real time, and plays the well when they do not. */
export class WellReferee {
  /** Why the server is playing the well, or null while its player is. */
  takenOver: TakeoverCause | null = null;
  private nextBatch = 0;
  /** When each attack of the seat's inbox was announced. */
  private readonly announced: number[] = [];
  private lateness = 0;
  private checkedAt = 0;
  private timesAhead = 0;
  private readonly commands = new Bucket(RATES.commands);
  epoch: number;

  constructor(
    readonly seat: Seat,
    private readonly newEpoch: () => number,
    private readonly onTakeover: (cause: TakeoverCause) => void,
  ) {
    this.epoch = newEpoch();
  }

  get state(): SeatState {
    const { index, inbox, targeting } = this.seat;
    return { seat: index, epoch: this.epoch, nextBatch: this.nextBatch, inbox, targeting };
  }

  announce(time: number): void {
    this.announced.push(time);
  }

  /** `time` is the round's, by the server's clock. */
  accept(batch: Batch, time: number): void {
    const { seat } = this;
    if (batch.epoch !== this.epoch || this.takenOver || batch.number < this.nextBatch || seat.game.end)
      return;
    if (batch.number > this.nextBatch) throw new Rejection('malformed', `Batch ${this.nextBatch} is missing`);
    if ((batch.commands[0]?.at ?? batch.until) < seat.game.time) {
      throw new Rejection('timeWarp', 'A batch goes back before the end of the last one');
    }
    if (batch.until > time + CLOCK_WINDOW.ahead) {
      if (++this.timesAhead >= MOST_TIMES_AHEAD)
        throw new Rejection('timeWarp', 'Its clock keeps running ahead');
      this.takeOver('ahead');
      return;
    }
    if (!this.commands.take(batch.until, batch.commands.length)) {
      throw new Rejection('flooding', 'It plays more commands than a player can');
    }
    this.nextBatch++;
    for (const command of batch.commands) this.play(command);
    seat.advance(batch.until);
    if ((checksum(seat.game) & 0xffff) !== batch.checksum) this.takeOver('checksum');
  }

  /** Takes over a well that lags too far. */
  police(time: number): void {
    const passed = time - this.checkedAt;
    this.checkedAt = time;
    if (this.takenOver || this.seat.game.end) return;
    const lag = time - Math.min(this.seat.game.time, this.announced[0] ?? time);
    if (lag <= CLOCK_WINDOW.grace) return;
    this.lateness += Math.min(passed, lag - CLOCK_WINDOW.grace);
    if (lag > CLOCK_WINDOW.lag || this.lateness > CLOCK_WINDOW.lateness) this.takeOver('late');
  }

  /** Plays on with no keys down, and takes each attack in as of its announcement. */
  playAlone(time: number): void {
    const { seat } = this;
    for (const at of this.announced.splice(0)) seat.takeAttack(Math.max(at, seat.game.time));
    seat.advance(time);
  }

  /** False if the request is about another takeover than the one in force. */
  handBack(epoch: number): boolean {
    if (!this.takenOver || epoch !== this.epoch) return false;
    this.takenOver = null;
    // A client that rejoined meanwhile knows the takeover's epoch, but not the well as it is now.
    this.epoch = this.newEpoch();
    return true;
  }

  private takeOver(cause: TakeoverCause): void {
    this.takenOver = cause;
    this.epoch = this.newEpoch();
    this.nextBatch = 0;
    this.onTakeover(cause);
  }

  private play(command: Command): void {
    const { seat } = this;
    if (command.type !== 'garbage') {
      seat.apply(command);
    } else if (seat.inbox.length > 0 && sameAttack(seat.inbox[0], command)) {
      this.announced.shift();
      seat.takeAttack(command.at);
    } else {
      throw new Rejection('forgery', 'It took in garbage that was not announced');
    }
  }
}
