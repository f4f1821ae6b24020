import { saveSnapshot } from '../../game/index.ts';
import { ClientRound, isAborted, type RoomState, readFromServer, ServerClock } from '../../net/index.ts';
import { type Listener, type Peer, PeerGroup, sendMessage } from '../peer-group.ts';

/**
 * A room's spectators. To the room they are one peer, whose messages wait out the spectator delay here.
 * It follows what it has let out as a client would, so a new spectator starts from the past too.
 */
export class SpectatorFeed implements Listener {
  readonly spectators = new PeerGroup();
  /** Milliseconds. */
  delay = 0;
  /** As the spectators know it. */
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
    this.delay = delay;
    // A welcome sets a client's clock afresh.
    for (const peer of this.spectators) this.welcome(peer);
    this.release();
  }

  admit(peer: Peer): void {
    const { state } = this;
    const round = this.playedRound();
    this.welcome(peer);
    if (state) sendMessage(peer, { type: 'room', state });
    if (round) {
      const { header, knockOuts, result } = round;
      const wells = round.wells.map(({ game }) => saveSnapshot(game));
      sendMessage(peer, { type: 'round', header, wells, knockOuts, own: null });
      if (result) sendMessage(peer, { type: 'result', result, well: null });
    }
    this.spectators.add(peer);
  }

  /** The round as the spectators know it. Its wells are played only when somebody asks. */
  playedRound(): ClientRound | null {
    this.round?.catchUp();
    for (const { events } of this.round?.wells ?? []) events.length = 0;
    return this.round;
  }

  send(bytes: Uint8Array): void {
    this.held.push({ at: this.realNow(), bytes });
    this.release();
  }

  /** Lets out all that has waited long enough. */
  release(): void {
    if (this.held.length === 0) return;
    const now = this.now();
    const waiting = this.held.findIndex(({ at }) => at > now);
    for (const { bytes } of this.held.splice(0, waiting < 0 ? this.held.length : waiting)) {
      this.follow(bytes, now);
      this.spectators.send(bytes);
    }
  }

  private welcome(peer: Listener): void {
    sendMessage(peer, { type: 'welcome', now: this.now(), watchKey: this.watchKey, player: null, chat: [] });
  }

  private follow(bytes: Uint8Array, now: number): void {
    const message = readFromServer(bytes);
    if (message.type === 'relay') this.round?.handleRelay(message, now);
    else if (message.type === 'knockOut') this.round?.knockOuts.push(message.knockOut);
    else if (message.type === 'result' && this.round) this.round.result = message.result;
    else if (message.type === 'round') this.round = new ClientRound(message, new ServerClock());
    else if (message.type === 'room') {
      this.state = message.state;
      if (isAborted(this.round, message.state)) this.round = null;
    }
  }
}
