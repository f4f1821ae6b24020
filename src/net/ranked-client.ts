import type { SoloMode } from '../game/index.ts';
import { Connection, type Dial } from './connection.ts';
import type { Fault, Placing, Unranked, Verdict } from './messages.ts';
import { OwnWell } from './own-well.ts';
import { Pinger } from './pinger.ts';
import type { RankedEntry, Request } from './requests.ts';
import { UnconfirmedRuns } from './unconfirmed-runs.ts';
import { readFromServer, writeBatch, writeJsonMessage } from './wire.ts';

export interface RankedClientOptions {
  dial: Dial;
  /** Milliseconds on a steady clock. */
  now(): number;
  /** Asks the server, outside the connection, whether it has stored a run. */
  findRun(id: string): Promise<Placing | Fault>;
  /** The seed has come, and the server's countdown is running. */
  onSeed(run: OwnWell): void;
  /** Called once with a run's final verdict, and before that with `unconfirmed` if the verdict is in doubt. */
  onVerdict(run: OwnWell, verdict: Verdict): void;
  /** The connection has closed for good, for the reason in its `fault`. */
  onClose(): void;
}

interface RankedWell {
  run: OwnWell;
  id: string;
}

/** The client's side of ranked runs. It has no timers: its owner calls `update`. */
export class RankedClient {
  readonly connection: Connection;
  /** The run that is being reported, and the id under which the server would store it. */
  private playing: RankedWell | null = null;
  /** Runs that are over, by epoch, until their verdict comes. */
  private readonly ended = new Map<number, RankedWell>();
  private readonly unconfirmed: UnconfirmedRuns;
  /** The request for a seed, until the seed comes. */
  private seedRequest: Request | null = null;
  private readonly pinger = new Pinger();

  constructor(
    entry: RankedEntry,
    private readonly options: RankedClientOptions,
  ) {
    this.connection = new Connection(options.dial, options.now, {
      entry: () => entry,
      handleMessage: (bytes) => this.receive(bytes),
      changed: () => this.handleDisconnect(),
    });
    this.unconfirmed = new UnconfirmedRuns(options);
  }

  /** Whether a run that has ended still waits for its final verdict. */
  get awaitsVerdict(): boolean {
    return this.ended.size > 0 || this.unconfirmed.size > 0;
  }

  /** Asks for a seed, as soon as there is a connection. */
  ask(mode: SoloMode, countdown: number): void {
    if (this.seedRequest) return;
    this.playing = null;
    this.seedRequest = { type: 'run', mode, countdown };
    this.request(this.seedRequest);
  }

  /** Makes the present run unranked. */
  giveUp(unranked: Unranked): void {
    const run = this.playing?.run;
    if (!run) return;
    this.playing = null;
    this.request({ type: 'abort' });
    this.options.onVerdict(run, { unranked });
  }

  /** Reports the present run if it has ended, and otherwise gives it up. */
  leaveRun(): void {
    this.report();
    this.giveUp('unfinished');
  }

  /** Keeps the connection up and reports the run. Call it right after playing the run up to now. */
  update(): void {
    const now = this.options.now();
    this.connection.update();
    this.report();
    this.unconfirmed.update();
    if (this.connection.status !== 'open' || !this.pinger.isDue(now)) return;
    const ping = this.pinger.next(now);
    if (ping) this.request(ping);
    else this.connection.fail(null);
  }

  private report(): void {
    const { playing } = this;
    if (!playing) return;
    const { run } = playing;
    run.batchIfDue(this.options.now());
    // Nothing is kept for a resend, because a run does not outlive its connection.
    for (const batch of run.unacknowledged.splice(0)) this.connection.send(writeBatch(batch));
    if (!run.game.end) return;
    this.ended.set(run.epoch, playing);
    this.playing = null;
  }

  private request(request: Request): void {
    this.connection.send(writeJsonMessage(request));
  }

  private receive(bytes: Uint8Array): void {
    const message = readFromServer(bytes);
    this.pinger.reset();
    if (message.type === 'welcome') {
      this.connection.welcomed();
      if (this.seedRequest) this.request(this.seedRequest);
    } else if (message.type === 'seed') {
      this.seedRequest = null;
      this.playing = { run: new OwnWell(message.setup, message.epoch), id: message.id };
      this.options.onSeed(this.playing.run);
    } else if (message.type === 'verdict') {
      this.handleVerdict(message.epoch, message.verdict);
    } else if (message.type === 'bye') {
      this.connection.close(message.fault);
    }
  }

  private handleVerdict(epoch: number, verdict: Verdict): void {
    const judged = this.playing?.run.epoch === epoch ? this.playing : this.ended.get(epoch);
    if (!judged) return;
    this.ended.delete(epoch);
    if (judged === this.playing) this.playing = null;
    if ('unconfirmed' in verdict) this.unconfirmed.add(judged.run, judged.id, 'storage');
    else this.options.onVerdict(judged.run, verdict);
  }

  private handleDisconnect(): void {
    this.giveUp('lost');
    // The server may have stored a run that ended just before the cut.
    for (const { run, id } of this.ended.values()) this.unconfirmed.add(run, id, 'lost');
    this.ended.clear();
    if (this.connection.status === 'closed') this.options.onClose();
  }
}
