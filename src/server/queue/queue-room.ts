import {
  type Batch,
  BOT_OFFER_AFTER_MS,
  type QueueEntry,
  type Request,
  type ShownRating,
} from '../../net/index.ts';
import { BaseRoom, PeerSession } from '../base-room.ts';
import { playerIdOf } from '../database/players.ts';
import type { ServerEnv } from '../env.ts';
import { type Peer, sendMessage } from '../peer-group.ts';
import { Refusal } from '../refusal.ts';
import type { PairedSeat } from './paired-room.ts';
import { botOfLevel, findPairs, levelFor, rangeAfter } from './pairing.ts';

/** Players who come within this time of each other are paired by their ratings, and not by who came first. */
const PAIR_EVERY_MS = 1000;

export type QueueArrival = QueueEntry & { address: string; rating: ShownRating };

/** Opens a room for these seats, on any process, and returns its code. It counts against `address`. */
export type OpenPairedRoom = (seats: PairedSeat[], address: string) => Promise<string>;

class QueueSession extends PeerSession {
  readonly player: string;
  /** Whether a room is being opened for the player. */
  paired = false;

  constructor(
    peer: Peer,
    readonly arrival: QueueArrival,
    readonly since: number,
  ) {
    super(peer);
    this.player = playerIdOf(arrival.secret);
  }
}

/** Where players wait for a rated match. All processes of a server share one. */
export class QueueRoom extends BaseRoom<QueueArrival, QueueSession> {
  /** A wait is nothing that a stopping server must finish: the players dial again, and reach another process. */
  done = false;
  private pairAt = 0;

  constructor(
    private readonly env: ServerEnv,
    private readonly openRoom: OpenPairedRoom,
  ) {
    super(env);
  }

  drain(): void {
    this.done = true;
  }

  tick(): boolean {
    const now = this.env.now();
    if (now < this.pairAt || this.done) return false;
    this.pairAt = now + PAIR_EVERY_MS;
    const waiting = [...this.sessions.values()]
      .filter(({ paired }) => !paired)
      .map((session) => ({ session, rating: session.arrival.rating.rating, waited: now - session.since }));
    for (const [low, high] of findPairs(waiting)) this.startMatch([low.session, high.session]);
    return false;
  }

  protected admit(peer: Peer, arrival: QueueArrival): QueueSession {
    const session = new QueueSession(peer, arrival, this.env.now());
    // A player waits once, or they could be paired with themselves.
    for (const other of this.sessions.values())
      if (other.player === session.player) this.dismiss(other.peer, 'replaced');
    this.sendStatus(session, this.sessions.size);
    return session;
  }

  protected handleMessage(session: QueueSession, message: Request | Batch): void {
    if (message.type === 'ping') {
      this.sendStatus(session, this.sessions.size - 1);
    } else if (message.type === 'playBot') {
      this.playBot(session, message.level);
    } else {
      throw new Refusal('malformed', `The queue has no request "${message.type}"`);
    }
  }

  /** A settled player's match is not rated, so they may choose the level. */
  private playBot(session: QueueSession, chosen?: number): void {
    const offer = this.offerFor(session);
    if (!offer || session.paired) return;
    const { level, rating } = chosen && !session.arrival.rating.provisional ? botOfLevel(chosen) : offer;
    const name = `Level ${level} bot`;
    this.startMatch(
      [session],
      [{ name, level, player: null, token: null, rating: { rating, provisional: false } }],
    );
  }

  private offerFor({ arrival, since }: QueueSession) {
    return this.env.now() - since >= BOT_OFFER_AFTER_MS ? botOfLevel(levelFor(arrival.rating.rating)) : null;
  }

  private sendStatus(session: QueueSession, others: number): void {
    const range = rangeAfter(this.env.now() - session.since);
    const status = { rating: session.arrival.rating, others, range, bot: this.offerFor(session) };
    sendMessage(session.peer, { type: 'queue', status });
  }

  /** If no room opens, the players are told, and keep their places in the queue. */
  private startMatch(sessions: QueueSession[], bots: PairedSeat[] = []): void {
    const seats = sessions.map(({ player, arrival }) => {
      const { rating, provisional } = arrival.rating;
      const token = this.env.newToken();
      return { name: arrival.name, level: null, player, token, rating: { rating, provisional } };
    });
    for (const session of sessions) session.paired = true;
    this.openRoom([...seats, ...bots], sessions[0].arrival.address).then(
      (code) => {
        for (const [seat, { peer }] of sessions.entries()) {
          if (!this.sessions.has(peer)) continue;
          sendMessage(peer, { type: 'paired', code, token: seats[seat].token });
          this.dismiss(peer, 'closed');
        }
      },
      () => {
        for (const session of sessions) {
          session.paired = false;
          if (this.sessions.has(session.peer))
            sendMessage(session.peer, { type: 'refusal', refusal: 'noRoomFree' });
        }
      },
    );
  }
}
