import {
  createGame,
  type RoundResult,
  restoreSnapshot,
  type Snapshot,
  type Targeting,
} from '../game/index.ts';
import type { KnockOut, Message, RoundHeader, SeatState } from './messages.ts';
import { OwnWell } from './own-well.ts';
import { type CommandCounts, RemoteWell } from './remote-well.ts';
import type { ServerClock } from './server-clock.ts';
import { type Relay, readRelay } from './wire.ts';

type RoundMessage = Extract<Message, { type: 'round' }>;

/** A round as one client sees it. */
export class ClientRound {
  readonly header: RoundHeader;
  /** By seat. */
  readonly wells: (OwnWell | RemoteWell)[];
  /** `seat` and `own` are null for a spectator, and for a member who joined during the round. */
  readonly seat: number | null;
  readonly own: OwnWell | null = null;
  readonly counts: CommandCounts = { queued: 0, played: 0 };
  knockOuts: KnockOut[] = [];
  targeting: Targeting = 'random';
  /** The series' score, by seat. Once the series is over, nothing changes it. */
  wins: number[] = [];
  result: RoundResult | null = null;
  /** The epoch of a takeover that is still in force. */
  takenOver: number | null = null;

  constructor(
    message: RoundMessage,
    private readonly clock: ServerClock,
  ) {
    const { header, own } = message;
    this.header = header;
    this.seat = own?.seat ?? null;
    if (own) this.own = new OwnWell(header.setup, own.epoch, own.seat);
    this.wells = header.players.map((_, seat) =>
      this.own && seat === this.seat ? this.own : new RemoteWell(createGame(header.setup, seat), this.counts),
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
  rejoin({ wells, knockOuts, wins, own }: RoundMessage): void {
    this.knockOuts = knockOuts;
    this.wins = wins;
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

  /** Takes in a message about this round, and ignores any other. */
  handleMessage(message: Message): void {
    if (message.type === 'knockOut') this.knockOuts.push(message.knockOut);
    else if (message.type === 'score') this.wins = message.wins;
    else if (message.type === 'takeover') this.takenOver = message.epoch;
    else if (message.type === 'resume') this.resume(message.own, message.well);
    else if (message.type === 'result') this.finish(message.result, message.well);
  }

  private resume(own: SeatState, well: Snapshot): void {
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
  private finish(result: RoundResult, ownWell: Snapshot | null): void {
    this.result = result;
    this.wins = result.wins;
    this.takenOver = null;
    if (ownWell) this.own?.restore(ownWell);
    this.catchUp();
  }

  /** Plays the other wells through every command that has arrived. */
  catchUp(): void {
    for (const well of this.wells) if (well instanceof RemoteWell) well.playTo(Number.POSITIVE_INFINITY);
  }

  private remote(seat: number): RemoteWell | null {
    const well = this.wells[seat];
    return well instanceof RemoteWell ? well : null;
  }
}
