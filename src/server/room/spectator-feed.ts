import { saveSnapshot } from '../../game/index.ts';
import {
  ClientRound,
  type Message,
  type RoomState,
  readFromServer,
  ServerClock,
  writeJsonMessage,
} from '../../net/index.ts';
import { type Listener, type Peer, PeerGroup } from '../peer-group.ts';

/**
 * A room's spectators. The room sends to the feed as to one peer, and the feed holds each message for the
 * spectator delay. It follows what it has released as a client would, so a new spectator starts in the past too.
 */
export class SpectatorFeed implements Listener {
  readonly spectators = new PeerGroup();
  /** Milliseconds. */
  delay = 0;
  /** The room as the spectators know it. */
  state: RoomState | null = null;
  private round: ClientRound | null = null;
  private readonly held: { at: number; bytes: Uint8Array }[] = [];

  constructor(
    private readonly watchKey: string,
    private readonly realNow: () => number,
  ) {}

  /** The server's clock, as spectators are told it. */
  now(): number {
    return this.realNow() - this.delay;
  }

  setDelay(delay: number): void {
    const lowered = delay < this.delay;
    this.delay = delay;
    // Sending minutes of messages to every spectator would freeze the process, so they all jump to one snapshot.
    if (lowered) for (const bytes of this.takeDue()) this.follow(bytes);
    for (const message of lowered ? this.introduction() : [this.welcome()])
      this.spectators.sendMessage(message);
  }

  admit(peer: Peer): void {
    for (const message of this.introduction()) peer.send(writeJsonMessage(message));
    this.spectators.add(peer);
  }

  /** The round as the spectators know it. To save work, its wells are played only when somebody asks. */
  playedRound(): ClientRound | null {
    this.round?.catchUp();
    for (const { events } of this.round?.wells ?? []) events.length = 0;
    return this.round;
  }

  send(bytes: Uint8Array): void {
    this.held.push({ at: this.realNow(), bytes });
    this.release();
  }

  /** Sends the spectators every message that has waited long enough. */
  release(): void {
    if (this.held.length === 0) return;
    for (const bytes of this.takeDue()) {
      this.follow(bytes);
      this.spectators.send(bytes);
    }
  }

  private takeDue(): Uint8Array[] {
    const now = this.now();
    const waiting = this.held.findIndex(({ at }) => at > now);
    return this.held.splice(0, waiting < 0 ? this.held.length : waiting).map(({ bytes }) => bytes);
  }

  /** A welcome sets a client's clock afresh. */
  private welcome(): Message {
    return { type: 'welcome', now: this.now(), watchKey: this.watchKey, player: null, chat: [] };
  }

  /** The messages that bring a client to where the feed is. */
  private introduction(): Message[] {
    const messages = [this.welcome()];
    const round = this.playedRound();
    if (this.state) messages.push({ type: 'room', state: this.state });
    if (!round) return messages;
    const { header, knockOuts, wins, result } = round;
    const wells = round.wells.map(({ game }) => saveSnapshot(game));
    messages.push({ type: 'round', header, wells, knockOuts, wins, own: null });
    if (result) messages.push({ type: 'result', result: { ...result, wins }, well: null });
    return messages;
  }

  private follow(bytes: Uint8Array): void {
    const message = readFromServer(bytes);
    if (message.type === 'relay') this.round?.handleRelay(message, this.now());
    else if (message.type === 'round') this.round = new ClientRound(message, new ServerClock());
    else if (message.type === 'room') {
      this.state = message.state;
      if (this.round?.header.id !== message.state.round) this.round = null;
    } else if (message.type === 'result' && this.round) {
      // A client would now play its wells to the end, which the feed puts off.
      this.round.result = message.result;
      this.round.wins = message.result.wins;
    } else this.round?.handleMessage(message);
  }
}
