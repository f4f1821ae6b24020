import type { Dial, Link } from './connection.ts';
import { PING_EVERY } from './limits.ts';
import type { Fault, Message, QueueStatus } from './messages.ts';
import { Pinger } from './pinger.ts';
import type { QueueEntry } from './requests.ts';
import { readFromServer, writeJsonMessage } from './wire.ts';

const RETRY_DELAY_MS = 2000;
/** Dialling again cannot mend these. */
const FINAL_FAULTS: readonly Fault[] = ['replaced', 'barred', 'version', 'malformed', 'flooding'];

export interface QueueClientOptions {
  dial: Dial;
  /** Milliseconds on a steady clock. */
  now(): number;
  /** Called after each message, and with null when the link is lost. */
  onChange?(message: Message | null): void;
}

/** A player's wait in the rated queue. It outlasts a restart of the server. Its owner calls `update`. */
export class QueueClient {
  /** Null while the player is not in the queue. */
  status: QueueStatus | null = null;
  /** Why the last link ended, until another one works. */
  fault: Fault | null = null;
  match: { code: string; token: string } | null = null;
  stopped = false;
  private link: Link | null = null;
  private nextAt = 0;
  private readonly pinger = new Pinger();

  constructor(
    private readonly entry: QueueEntry,
    private readonly options: QueueClientOptions,
  ) {}

  update(): void {
    const now = this.options.now();
    if (this.stopped || now < this.nextAt) return;
    this.nextAt = now + PING_EVERY;
    if (this.link) this.ping(this.link, now);
    else this.open();
  }

  playBot(level?: number): void {
    if (this.status?.bot) this.link?.send(writeJsonMessage({ type: 'playBot', level }));
  }

  stop(): void {
    this.stopped = true;
    this.hangUp();
  }

  private open(): void {
    const link: Link = this.options.dial(this.entry, {
      handleMessage: (bytes) => this.link === link && this.receive(bytes),
      closed: (fault) => this.link === link && this.fail(fault),
    });
    this.link = link;
    this.pinger.reset();
  }

  private ping(link: Link, now: number): void {
    const ping = this.pinger.next(now);
    if (!ping) this.fail(null);
    else if (this.status) link.send(writeJsonMessage(ping));
  }

  private receive(bytes: Uint8Array): void {
    const message = readFromServer(bytes);
    this.pinger.reset();
    if (message.type === 'relay') return;
    if (message.type === 'queue') {
      this.status = message.status;
      this.fault = null;
    } else if (message.type === 'paired') {
      this.match = { code: message.code, token: message.token };
      this.stop();
    }
    if (message.type === 'bye') this.fail(message.fault);
    else this.options.onChange?.(message);
  }

  private fail(fault: Fault | null): void {
    this.fault = fault ?? 'unreachable';
    this.status = null;
    this.stopped = FINAL_FAULTS.includes(this.fault);
    this.nextAt = this.options.now() + RETRY_DELAY_MS;
    this.hangUp();
    this.options.onChange?.(null);
  }

  private hangUp(): void {
    const { link } = this;
    this.link = null;
    link?.close();
  }
}
