import type { Attack, Command, Seat } from '../../game/index.ts';
import type { SeatState, TakeoverCause } from '../../net/index.ts';
import { type ClockWindow, RunReferee } from '../run-referee.ts';

/** A player whose network stalls for up to 3 s loses nothing, but nobody can stay behind all the time. */
export const ROOM_WINDOW: ClockWindow = {
  maxAhead: 250,
  maxLag: 5000,
  grace: 1000,
  lateness: { burst: 8000, perSecond: 50 },
};
/** Putting garbage off harms the attacker, so it is allowed for less time than other lag. */
export const ATTACK_TIMEOUT_MS = 3500;
/** With more lag than this, the other players see that the well has stalled. */
const MAX_UNSHOWN_LAG_MS = 1500;

function sameAttack(a: Attack, b: Attack): boolean {
  return a.rows === b.rows && a.hole === b.hole && a.from === b.from && a.seen === b.seen;
}

/** The referee of a well in a round. It also sees that garbage is taken in, and plays a well that it took over. */
export class WellReferee extends RunReferee {
  /** Whether the player has stopped reporting the well. */
  stalled = false;
  /** When each attack of the seat's inbox was announced. */
  private readonly announced: number[] = [];

  constructor(
    readonly seat: Seat,
    newEpoch: () => number,
    onTakeover: (cause: TakeoverCause) => void,
  ) {
    super(seat, ROOM_WINDOW, newEpoch, onTakeover);
  }

  get state(): SeatState {
    const { index, inbox, targeting } = this.seat;
    return { seat: index, epoch: this.epoch, nextBatch: this.nextBatch, inbox, targeting };
  }

  announce(time: number): void {
    this.announced.push(time);
  }

  override checkLag(time: number): void {
    super.checkLag(time);
    this.stalled = !this.seat.game.end && (this.takenOver !== null || this.lagAt(time) > MAX_UNSHOWN_LAG_MS);
  }

  /** Plays on with no keys down, and takes each attack in as of its announcement. */
  playAlone(time: number): void {
    const { seat } = this;
    for (const at of this.announced.splice(0)) seat.takeAttack(Math.max(at, seat.game.time));
    seat.advance(time);
  }

  /** Ends the well. Batches that are on their way belong to the old epoch. */
  forfeit(time: number): void {
    this.seat.apply({ type: 'forfeit', at: Math.max(time, this.seat.game.time) });
    this.takenOver = null;
    this.epoch = this.newEpoch();
  }

  /** False if the request is about another takeover than the one in force. */
  handBack(epoch: number): boolean {
    if (!this.takenOver || epoch !== this.epoch) return false;
    this.takenOver = null;
    // A client that rejoined meanwhile knows the takeover's epoch, but not the well as it is now.
    this.epoch = this.newEpoch();
    return true;
  }

  /** An attack that has not been taken in counts as lag, or a player could report moves and leave the garbage lying. */
  protected override lagAt(time: number): number {
    const waited = this.announced.length > 0 ? time - this.announced[0] : 0;
    return waited > ATTACK_TIMEOUT_MS ? Number.POSITIVE_INFINITY : Math.max(super.lagAt(time), waited);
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
