import { createGame, restoreSnapshot, type Snapshot, type Targeting } from '../game/index.ts';
import type { KnockOut, Message, Result, RoomState, RoundHeader, SeatState } from './messages.ts';
import { OwnWell } from './own-well.ts';
import { type CommandCounts, RemoteWell } from './remote-well.ts';
import type { ServerClock } from './server-clock.ts';
import { type Relay, readRelay } from './wire.ts';

type RoundMessage = Extract<Message, { type: 'round' }>;

/** A round that the host aborts gets no result: the room is simply back in its lobby. */
export function isAborted(round: ClientRound | null, state: RoomState): boolean {
  return state.phase === 'lobby' && round?.result === null;
}

/** A round as one client sees it. */
export class ClientRound {
  readonly header: RoundHeader;
  /** By seat. */
  readonly wells: (OwnWell | RemoteWell)[];
  /** Null while watching, like `own`. */
  readonly seat: number | null;
  readonly own: OwnWell | null = null;
  readonly counts: CommandCounts = { queued: 0, played: 0 };
  knockOuts: KnockOut[] = [];
  targeting: Targeting = 'random';
  result: Result | null = null;
  /** The epoch of a takeover that is still in force. */
  takenOver: number | null = null;

  constructor(
    message: RoundMessage,
    private readonly clock: ServerClock,
  ) {
    const { header, own } = message;
    this.header = header;
    this.seat = own?.seat ?? null;
    if (own) this.own = new OwnWell(header.setup, own.epoch);
    this.wells = header.players.map((_, seat) =>
      this.own && seat === this.seat ? this.own : new RemoteWell(createGame(header.setup), this.counts),
    );
    if (own && message.wells) this.resume(own, message.wells[own.seat]);
    this.rejoin(message);
  }

  /** "Go", on the local clock. It moves as the server's clock becomes better known. */
  get origin(): number {
    return this.clock.toLocal(this.header.startsAt);
  }

  /** Milliseconds since "go", and negative in the countdown. */
  timeAt(now: number): number {
    return Math.floor(now - this.origin);
  }

  /** Takes the server's copies of the wells, but keeps an own well that is only ahead of its copy. */
  rejoin({ wells, knockOuts, own }: RoundMessage): void {
    this.knockOuts = knockOuts;
    if (own) this.targeting = own.targeting;
    this.counts.played = this.counts.queued;
    wells?.forEach((snapshot, seat) => {
      const game = restoreSnapshot(this.header.setup, snapshot);
      if (!own || !this.own || seat !== own.seat) {
        this.wells[seat] = new RemoteWell(game, this.counts);
      } else if (this.own.canCatchUp(own)) {
        this.own.acknowledge(own);
        this.own.inbox = own.inbox.slice(this.own.game.attacksTaken - game.attacksTaken);
      } else {
        this.resume(own, snapshot);
      }
    });
  }

  resume(own: SeatState, well: Snapshot): void {
    this.own?.resume(own, well);
    this.takenOver = null;
  }

  handleRelay(relay: Relay, now: number): void {
    const updates = readRelay(relay, (seat) => this.remote(seat)?.confirmed ?? 0);
    for (const update of updates) this.remote(update.seat)?.handleUpdate(update, this.timeAt(now));
  }

  update(now: number): void {
    const time = this.timeAt(now);
    for (const well of this.wells) if (well instanceof RemoteWell) well.update(time);
  }

  /** Brings every well to where the result counts it. */
  finish(result: Result, ownWell: Snapshot | null): void {
    this.result = result;
    this.takenOver = null;
    if (ownWell) this.own?.restore(ownWell);
    this.catchUp();
  }

  /** Plays all that has been heard of the other wells. */
  catchUp(): void {
    for (const well of this.wells) if (well instanceof RemoteWell) well.playTo(Number.POSITIVE_INFINITY);
  }

  private remote(seat: number): RemoteWell | null {
    const well = this.wells[seat];
    return well instanceof RemoteWell ? well : null;
  }
}
