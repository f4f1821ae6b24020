import { WebSocket } from 'ws';
import { CHANNEL, RoomClient, readFromClient, readRelay, VERSION } from '../../src/net/index.ts';
import { movesFor } from './hands.ts';

const PIECE_EVERY = 400;
/** Colyseus's codes for its handshake and for a byte message. */
const [JOIN_ROOM, BYTES] = [10, 17];
const [BATCH, RELAY] = [1, 2];

/** A real client on a bare socket. It notes all that it sends, and times the opponent's batches. */
export class Player {
  opponent = null;
  /** `[time, frame, ...]` of the measured span, for the bare relay to be sent the same. */
  traffic = [];
  /** Batches that the opponent has not heard yet. */
  onTheWay = [];
  /** While it is set, every piece is dropped where it spawns. */
  givesUp = false;
  private hasLeft = false;
  private moves = [];
  private dueAt = 0;
  private gap = 0;
  /** Of the opponent's well: where its last update ended, and the commands heard but not yet matched to a batch. */
  private confirmed = 0;
  private unmatched = 0;

  /** `tally` gathers every player's figures while its `since` is set. */
  constructor(
    server,
    address,
    entry,
    private readonly tally,
  ) {
    const dial = (entry, listener) => this.dial(server, address, entry, listener);
    const onChange = (message) => this.handleMessage(message);
    this.client = new RoomClient(entry, { dial, now: () => performance.now(), ownWellOnly: true, onChange });
  }

  update(now) {
    const { client } = this;
    client.update();
    const { round } = client;
    if (!round?.own || round.result || round.timeAt(now) < 0) return;
    const { own } = round;
    // A well that the server hands back can be a moment ahead of this client's clock.
    const time = Math.max(round.timeAt(now), own.game.time);
    own.advance(time);
    while (this.dueAt <= time && own.game.piece) {
      if (this.moves.length === 0) this.plan(own.game);
      const type = this.moves.shift();
      own.apply({ type, at: time, repeat: false });
      this.dueAt += this.gap;
      if (type === 'hard' && this.tally.since) this.tally.pieces++;
    }
    own.events.length = 0;
    client.sync();
  }

  leave() {
    this.hasLeft = true;
    this.client.connection.close(null);
  }

  private plan(game) {
    this.moves = this.givesUp ? ['hard'] : movesFor(game);
    this.gap = PIECE_EVERY / (this.givesUp ? 10 : this.moves.length);
  }

  private handleMessage(message) {
    if (message?.type === 'round') {
      // Opponents have the same pieces, and would play the same game if they began in step.
      Object.assign(this, {
        confirmed: 0,
        unmatched: 0,
        moves: [this.client.round.seat ? 'hold' : 'left'],
        gap: 50,
      });
      this.dueAt = Math.random() * PIECE_EVERY;
    } else if (message?.type === 'result') {
      // What was sent after the round was decided is not relayed.
      this.opponent.onTheWay = [];
      this.onTheWay = [];
      this.tally.rounds += 0.5;
    } else if (
      message?.type === 'takeover' ||
      message?.type === 'notice' ||
      (!message && this.client.player && !this.hasLeft && !this.tally.over)
    ) {
      this.tally.faults++;
    }
  }

  private noteSent(bytes, frame) {
    const now = performance.now();
    if (this.tally.since) this.traffic.push(now - this.tally.since, frame);
    if (bytes[0] !== BATCH) return;
    const { until, commands } = readFromClient(bytes);
    this.onTheWay.push({ sentAt: now, until, commands: commands.length });
  }

  private noteRelay(bytes) {
    const { opponent, tally } = this;
    const update = readRelay({ bytes }, () => this.confirmed).find(
      ({ seat }) => seat !== this.client.round.seat,
    );
    if (!update) return;
    this.confirmed = update.until;
    this.unmatched += update.commands.length;
    const { onTheWay } = opponent;
    while (onTheWay[0]?.until <= update.until && onTheWay[0].commands <= this.unmatched) {
      const batch = onTheWay.shift();
      this.unmatched -= batch.commands;
      if (tally.since) tally.delays.push(performance.now() - batch.sentAt);
    }
  }

  private dial(server, address, entry, listener) {
    let socket = null;
    const open = ({ processId, roomId, sessionId, fault }) => {
      if (fault) return listener.closed(fault);
      socket = new WebSocket(`${server}${processId}/${roomId}?sessionId=${sessionId}`);
      socket.on('error', () => {}).on('close', () => listener.closed(null));
      socket.on('message', (frame) => {
        if (frame[0] === JOIN_ROOM) return socket.send(Uint8Array.of(JOIN_ROOM));
        if (frame[2] === RELAY) this.noteRelay(frame.subarray(2));
        listener.handleMessage(frame.subarray(2));
      });
    };
    const headers = { 'Content-Type': 'application/json', 'X-Forwarded-For': address };
    fetch(`${server}api/enter`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ version: VERSION, entry }),
    })
      .then((answer) => answer.json())
      .then(open);
    return {
      send: (bytes) => {
        const frame = Buffer.allocUnsafe(bytes.length + 2);
        frame.set([BYTES, CHANNEL]);
        frame.set(bytes, 2);
        this.noteSent(bytes, frame);
        this.tally.outbox.push(() => socket.send(frame));
      },
      close: () => socket?.close(),
    };
  }
}
