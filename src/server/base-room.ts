import { FormatError } from '../game/index.ts';
import { type Batch, type Fault, type Request, readFromClient } from '../net/index.ts';
import { Bucket, RATES } from './limits.ts';
import { type Peer, sendMessage } from './peer-group.ts';
import { Refusal } from './refusal.ts';

/** What a room keeps for one peer. */
export class PeerSession {
  readonly messages = new Bucket(RATES.messages);
  readonly requests = new Bucket(RATES.requests);

  constructor(readonly peer: Peer) {}
}

/** The base of both kinds of room. It has no sockets and no timers: its host hands it peers, and calls `tick`. */
export abstract class BaseRoom<Entry, Session extends PeerSession> {
  protected readonly sessions = new Map<Peer, Session>();

  constructor(private readonly clock: { now(): number }) {}

  /** Returns whether the room's entry in the list of rooms may have changed. */
  abstract tick(): boolean;

  /** Lets what is being played finish, and starts nothing new. */
  abstract drain(): void;

  /** Whether the room has nothing left to play, to show or to store. */
  abstract get done(): boolean;

  protected abstract admit(peer: Peer, entry: Entry): Session;

  /** Carries out one valid message. The sender is known from the connection, so a message cannot claim to be another's. */
  protected abstract handleMessage(session: Session, message: Request | Batch, now: number): void;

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
      this.handleMessage(session, message, now);
    } catch (error) {
      this.turnAway(peer, error);
    }
  }

  /** Forgets a peer whose connection has ended. */
  lose(peer: Peer): void {
    this.sessions.delete(peer);
  }

  /** Disconnects a peer that has misbehaved. */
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
