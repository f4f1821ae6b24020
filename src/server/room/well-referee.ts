import type { Attack, Command, Seat } from '../../game/index.ts';
import type { SeatState, TakeoverCause } from '../../net/index.ts';
import { RunReferee } from './run-referee.ts';

function sameAttack(a: Attack, b: Attack): boolean {
  return a.rows === b.rows && a.hole === b.hole && a.from === b.from && a.seen === b.seen;
}

/** The referee of a well in a round. It also sees that garbage is taken in, and plays a well that it took over. */
export class WellReferee extends RunReferee {
  /** When each attack of the seat's inbox was announced. */
  private readonly announced: number[] = [];

  constructor(
    readonly seat: Seat,
    newEpoch: () => number,
    onTakeover: (cause: TakeoverCause) => void,
  ) {
    super(seat, newEpoch, onTakeover);
  }

  get state(): SeatState {
    const { index, inbox, targeting } = this.seat;
    return { seat: index, epoch: this.epoch, nextBatch: this.nextBatch, inbox, targeting };
  }

  announce(time: number): void {
    this.announced.push(time);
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

  protected override settledUntil(): number {
    const { time } = this.seat.game;
    return this.announced.length > 0 ? Math.min(time, this.announced[0]) : time;
  }

  protected override play(command: Command): void {
    const { seat } = this;
    if (command.type === 'garbage' && seat.inbox.length > 0 && sameAttack(seat.inbox[0], command)) {
      this.announced.shift();
      seat.takeAttack(command.at);
    } else {
      super.play(command);
    }
  }
}
