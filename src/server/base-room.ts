import { FormatError } from '../game/index.ts';
import { type Batch, type Fault, type Request, readFromClient } from '../net/index.ts';
import { Bucket, RATES } from './limits.ts';
import { type Peer, sendMessage } from './peer-group.ts';
import { Refusal } from './refusal.ts';

/** One connection's standing in a room. */
export class PeerSession {
  readonly messages = new Bucket(RATES.messages);
  readonly requests = new Bucket(RATES.requests);

  constructor(readonly peer: Peer) {}
}

/** A place that clients connect to, with no sockets and no timers: peers are handed in, and `tick` is called. */
export abstract class BaseRoom<Entry, Kind extends PeerSession> {
  protected readonly sessions = new Map<Peer, Kind>();

  constructor(private readonly clock: { now(): number }) {}

  /** True if what the server lists of it may have changed. */
  abstract tick(): boolean;

  /** From now on nothing new starts. */
  abstract drain(): void;

  /** Whether it has nothing left to play, to show or to store. */
  abstract get done(): boolean;

  protected abstract admit(peer: Peer, entry: Entry): Kind;

  /** Carries out one valid message. Whom it speaks for comes from the connection, never from the message. */
  protected abstract handle(session: Kind, message: Request | Batch, now: number): void;

  enter(peer: Peer, entry: Entry): void {
    try {
      this.sessions.set(peer, this.admit(peer, entry));
    } catch (error) {
      this.turnAway(peer, error);
    }
  }

  receive(peer: Peer, bytes: Uint8Array): void {
    const session = this.sessions.get(peer);
    if (!session) return;
    try {
      const message = readFromClient(bytes);
      const now = this.clock.now();
      if (!session.messages.take(now) || (message.type !== 'batch' && !session.requests.take(now))) {
        throw new Refusal('flooding', 'It sends too many messages');
      }
      this.handle(session, message, now);
    } catch (error) {
      this.turnAway(peer, error);
    }
  }

  /** The connection is gone. */
  lose(peer: Peer): void {
    this.sessions.delete(peer);
  }

  /** Ends a connection for what it sent. */
  drop(peer: Peer, fault: Fault, detail: string): void {
    this.dismiss(peer, fault, detail);
  }

  close(fault: Fault): void {
    for (const peer of this.sessions.keys()) this.dismiss(peer, fault);
  }

  protected dismiss(peer: Peer, fault: Fault, detail = ''): void {
    sendMessage(peer, { type: 'bye', fault, detail });
    this.lose(peer);
    peer.close(fault);
  }

  private turnAway(peer: Peer, error: unknown): void {
    if (error instanceof Refusal) this.drop(peer, error.fault, error.message);
    else if (error instanceof FormatError) this.drop(peer, 'malformed', error.message);
    else throw error;
  }
}
