import type { SoloMode } from '../game/index.ts';
import { Connection, type Dial } from './connection.ts';
import { PING_EVERY, SILENT_PINGS } from './limits.ts';
import type { Unranked, Verdict } from './messages.ts';
import { OwnWell } from './own-well.ts';
import type { RankedEntry, Request } from './requests.ts';
import { readFromServer, writeBatch, writeJsonMessage } from './wire.ts';

export interface RankedClientOptions {
  dial: Dial;
  /** Milliseconds on a steady clock. */
  now(): number;
  /** The seed has come, and the server's countdown is running. */
  onSeed(run: OwnWell): void;
  /** Called at most once for a run, and not for one that was left unfinished for the next. */
  onVerdict(run: OwnWell, verdict: Verdict): void;
  /** The connection has closed for good, for the reason in its `fault`. */
  onClose(): void;
}

/** The client's side of ranked runs. It has no timers: its owner calls `update`. */
export class RankedClient {
  readonly connection: Connection;
  /** The run that is being reported. */
  private run: OwnWell | null = null;
  /** Runs that are over, by epoch, until their verdict comes. */
  private readonly ended = new Map<number, OwnWell>();
  /** The request for a seed, until the seed comes. */
  private wanted: Request | null = null;
  private pingedAt = 0;
  private silentPings = 0;

  constructor(
    entry: RankedEntry,
    private readonly options: RankedClientOptions,
  ) {
    this.connection = new Connection(options.dial, options.now, {
      entry: () => entry,
      handleMessage: (bytes) => this.receive(bytes),
      changed: () => this.lose(),
    });
  }

  /** Asks for a seed, as soon as there is a connection. */
  ask(mode: SoloMode, countdown: number): void {
    if (this.wanted) return;
    this.run = null;
    this.wanted = { type: 'run', mode, countdown };
    this.request(this.wanted);
  }

  /** Makes the present run unranked. */
  giveUp(unranked: Unranked): void {
    const { run } = this;
    if (!run) return;
    this.run = null;
    this.request({ type: 'abort' });
    this.options.onVerdict(run, { unranked });
  }

  /** Keeps the connection up and reports the run. Call it right after playing the run up to now. */
  update(): void {
    const now = this.options.now();
    this.connection.update();
    this.report();
    if (this.connection.status !== 'open' || now - this.pingedAt < PING_EVERY) return;
    this.pingedAt = now;
    if (this.silentPings++ < SILENT_PINGS) this.request({ type: 'ping', sent: Math.floor(now) });
    else this.connection.fail(null);
  }

  private report(): void {
    const { run } = this;
    if (!run) return;
    run.batchIfDue(this.options.now());
    // Nothing is kept for a resend, because a run does not outlive its connection.
    for (const batch of run.unacknowledged.splice(0)) this.connection.send(writeBatch(batch));
    if (!run.game.end) return;
    this.ended.set(run.epoch, run);
    this.run = null;
  }

  private request(request: Request): void {
    this.connection.send(writeJsonMessage(request));
  }

  private receive(bytes: Uint8Array): void {
    const message = readFromServer(bytes);
    this.silentPings = 0;
    if (message.type === 'welcome') {
      this.connection.welcomed();
      if (this.wanted) this.request(this.wanted);
    } else if (message.type === 'seed') {
      this.wanted = null;
      this.run = new OwnWell(message.setup, message.epoch);
      this.options.onSeed(this.run);
    } else if (message.type === 'verdict') {
      this.settle(message.epoch, message.verdict);
    } else if (message.type === 'bye') {
      this.connection.close(message.fault);
    }
  }

  private settle(epoch: number, verdict: Verdict): void {
    const run = this.run?.epoch === epoch ? this.run : this.ended.get(epoch);
    this.ended.delete(epoch);
    if (run === this.run) this.run = null;
    if (run) this.options.onVerdict(run, verdict);
  }

  private lose(): void {
    this.giveUp('lost');
    for (const epoch of this.ended.keys()) this.settle(epoch, { unranked: 'lost' });
    if (this.connection.status === 'closed') this.options.onClose();
  }
}
