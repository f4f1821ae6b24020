import { RECONNECT_TIMEOUT_MS } from './limits.ts';
import type { Fault } from './messages.ts';
import type { Entry } from './requests.ts';

/** One attempt to be in a room. What is sent while it is not open is lost. */
export interface Link {
  send(bytes: Uint8Array): void;
  close(): void;
}

export interface LinkListener {
  handleMessage(bytes: Uint8Array): void;
  /** `fault` is null where the network failed, and trying again may help. */
  closed(fault: Fault | null): void;
}

/** Opens a link. It must not call the listener before it has returned. */
export type Dial = (entry: Entry, listener: LinkListener) => Link;

export interface ConnectionOwner {
  entry(): Entry;
  handleMessage(bytes: Uint8Array): void;
  changed(): void;
}

const FIRST_RETRY_DELAY_MS = 100;
const MAX_RETRY_DELAY_MS = 2000;
/** How long an attempt may go unanswered. The first also loads the library, on a page that is still busy. */
const DIAL_TIMEOUT_MS = { connecting: 15_000, reconnecting: 5000 };

/** Keeps a link to a room. After a cut it dials again, for as long as the server keeps the member's place. */
export class Connection {
  status: 'connecting' | 'open' | 'reconnecting' | 'closed' = 'connecting';
  /** Why it is closed, unless by choice. */
  fault: Fault | null = null;
  lostAt = 0;
  private link: Link | null = null;
  private retryAt = 0;
  private dialedAt = 0;

  constructor(
    private readonly dial: Dial,
    private readonly now: () => number,
    private readonly owner: ConnectionOwner,
  ) {}

  update(): void {
    const now = this.now();
    if (this.status === 'closed' || this.status === 'open') return;
    if (this.link && now - this.dialedAt > DIAL_TIMEOUT_MS[this.status]) this.fail(null);
    else if (!this.link && now >= this.retryAt) this.open(now);
  }

  private open(now: number): void {
    this.dialedAt = now;
    const link: Link = this.dial(this.owner.entry(), {
      handleMessage: (bytes) => this.link === link && this.owner.handleMessage(bytes),
      closed: (fault) => this.link === link && this.fail(fault),
    });
    this.link = link;
  }

  send(bytes: Uint8Array): void {
    if (this.status === 'open') this.link?.send(bytes);
  }

  welcomed(): void {
    this.status = 'open';
  }

  fail(fault: Fault | null): void {
    const now = this.now();
    if (this.status !== 'reconnecting') this.lostAt = now;
    const waited = now - this.lostAt;
    const entry = this.owner.entry();
    const holdsSeat = entry.type === 'join' && entry.token !== undefined;
    if (this.status === 'connecting' && (fault || !holdsSeat)) this.close(fault ?? 'unreachable');
    else if (fault === 'noRoom') this.close('closed');
    else if (fault && fault !== 'tooMany' && fault !== 'busy') this.close(fault);
    else if (waited >= RECONNECT_TIMEOUT_MS) this.close('lost');
    else {
      this.retryAt = now + Math.min(MAX_RETRY_DELAY_MS, FIRST_RETRY_DELAY_MS + waited / 4);
      this.hangUp('reconnecting');
    }
  }

  close(fault: Fault | null): void {
    if (this.status === 'closed') return;
    this.fault = fault;
    this.hangUp('closed');
  }

  private hangUp(status: 'reconnecting' | 'closed'): void {
    const { link } = this;
    this.link = null;
    link?.close();
    if (status === this.status) return;
    this.status = status;
    this.owner.changed();
  }
}
