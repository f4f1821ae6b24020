import {
  type Attack,
  type Command,
  checksum,
  Run,
  restoreSnapshot,
  type Setup,
  type Snapshot,
} from '../game/index.ts';
import { MAX_BATCH_COMMANDS } from './limits.ts';
import type { SeatState } from './messages.ts';
import type { Batch } from './wire.ts';

/** The least time between two batches. */
const BATCH_GAP_MS = 30;
/** An empty batch goes out this often, so that others see the piece fall. */
const HEARTBEAT_MS = 100;

/** The local player's well. It is played like any run, never waits for the network, and reports in batches. */
export class OwnWell extends Run {
  /** Attacks that the server has announced and this well has not taken in. */
  inbox: Attack[] = [];
  /** Kept until the server has them, oldest first. */
  unacknowledged: Batch[] = [];
  /** Pieces that were placed here and lost to a takeover. Whoever tells the player resets it. */
  undonePieces = 0;
  private nextBatch = 0;
  /** How much of the log is in batches. */
  private batched = 0;
  private batchedAt = Number.NEGATIVE_INFINITY;
  private endBatched = false;

  constructor(
    setup: Setup,
    public epoch: number,
    seat = 0,
  ) {
    super(setup, seat);
  }

  override apply(command: Command): void {
    super.apply(command);
    if (this.log.length - this.batched >= MAX_BATCH_COMMANDS) this.closeBatch();
  }

  takeAttacks(): void {
    while (this.game.piece && this.inbox.length > 0) {
      const [attack] = this.inbox.splice(0, 1);
      this.apply({ type: 'garbage', at: this.game.time, ...attack });
    }
  }

  /** Adds a batch to `unacknowledged` if one is due. `now` is on any steady clock. */
  batchIfDue(now: number): void {
    const { piece, end } = this.game;
    if (this.endBatched || (!piece && !end)) return;
    const wait = this.log.length > this.batched ? BATCH_GAP_MS : HEARTBEAT_MS;
    if (!end && now - this.batchedAt < wait) return;
    this.batchedAt = now;
    this.closeBatch();
  }

  acknowledge({ epoch, nextBatch }: Pick<SeatState, 'epoch' | 'nextBatch'>): void {
    if (epoch === this.epoch)
      this.unacknowledged = this.unacknowledged.filter(({ number }) => number >= nextBatch);
  }

  /** Whether sending the missing batches again would bring the server's copy up to date. */
  canCatchUp({ epoch, nextBatch }: SeatState): boolean {
    return epoch === this.epoch && nextBatch <= this.nextBatch;
  }

  /** Replaces the game with the server's copy, which drops whatever the server has not confirmed. */
  restore(well: Snapshot): void {
    this.game = restoreSnapshot(this.game.setup, well);
    this.unacknowledged = [];
    this.batched = this.log.length;
    this.endBatched = this.game.end !== null;
  }

  resume({ epoch, nextBatch, inbox }: SeatState, well: Snapshot): void {
    const placed = this.game.pieces;
    this.restore(well);
    this.undonePieces += Math.max(0, placed - this.game.pieces);
    this.epoch = epoch;
    this.nextBatch = nextBatch;
    this.inbox = inbox;
  }

  private closeBatch(): void {
    const { game, epoch } = this;
    const commands = this.log.slice(this.batched);
    const number = this.nextBatch++;
    this.unacknowledged.push({
      type: 'batch',
      epoch,
      number,
      until: game.time,
      checksum: checksum(game) & 0xffff,
      commands,
    });
    this.batched = this.log.length;
    this.endBatched = game.end !== null;
  }
}
