import { ClientRound } from './client-round.ts';
import { Connection, type Dial } from './connection.ts';
import { MAX_SILENT_PINGS } from './limits.ts';
import type { ChatLine, MemberState, Message, RoomState } from './messages.ts';
import { Pinger } from './pinger.ts';
import type { Request, RoomEntry } from './requests.ts';
import { ServerClock } from './server-clock.ts';
import { Traffic } from './traffic.ts';
import { readFromServer, writeBatch, writeJsonMessage } from './wire.ts';

const MAX_CHAT_LINES = 100;
/** With this many pings unanswered, the server has been silent for over a second. */
const STALLED_PINGS = 2;

export interface RoomClientOptions {
  dial: Dial;
  /** Milliseconds on a steady clock. */
  now(): number;
  /** For a client that shows nothing, and so need not replay the other wells. */
  ownWellOnly?: boolean;
  /** Called after each message except relays, attacks and pongs, and with null when the connection changes. */
  onChange?(message: Message | null): void;
}

/** The client's side of a room. It has no timers: its owner calls `update` and `sync`. */
export class RoomClient {
  readonly connection: Connection;
  readonly clock = new ServerClock();
  readonly traffic = new Traffic();
  state: RoomState | null = null;
  chat: ChatLine[] = [];
  /** The running round, or the last one. */
  round: ClientRound | null = null;
  /** Null for a spectator. */
  player: Extract<Message, { type: 'welcome' }>['player'] = null;
  watchKey = '';
  private readonly pinger = new Pinger();
  /** The number of the own well's next batch that this link has not carried, or null while it may send none. */
  private nextToSend: number | null = 0;
  private resumeAsked = false;

  constructor(
    private readonly entry: RoomEntry,
    private readonly options: RoomClientOptions,
  ) {
    this.connection = new Connection(options.dial, options.now, {
      entry: () => this.nextEntry(),
      handleMessage: (bytes) => this.receive(bytes),
      changed: () => {
        this.note(`connection ${this.connection.fault ?? this.connection.status}`);
        options.onChange?.(null);
      },
    });
  }

  get self(): MemberState | undefined {
    return this.state?.members.find(({ id }) => id === this.player?.id);
  }

  /** Whether the connection is open, but nothing has come through it lately. */
  get stalled(): boolean {
    return this.connection.status === 'open' && this.pinger.unanswered >= STALLED_PINGS;
  }

  request(request: Request): void {
    this.send(writeJsonMessage(request));
  }

  /** Gives up the seat. Closing the connection alone keeps it for a while. */
  leave(): void {
    if (this.player) this.request({ type: 'leave' });
    this.connection.close(null);
  }

  /** Keeps the connection up and plays the other wells on. It is safe to call in a hidden tab. */
  update(): void {
    const now = this.options.now();
    this.connection.update();
    this.traffic.update(now);
    if (this.connection.status === 'open' && this.pinger.isDue(now)) this.ping();
    this.round?.update(now);
  }

  /** Takes garbage in and reports the own well. Call it right after playing that well up to now. */
  sync(): void {
    const { round } = this;
    if (!round?.own || round.result) return;
    if (round.takenOver !== null) {
      if (!this.resumeAsked) this.request({ type: 'resume', epoch: round.takenOver });
      this.resumeAsked = true;
      return;
    }
    round.own.takeAttacks();
    round.own.batchIfDue(this.options.now());
    if (this.connection.status !== 'open' || this.nextToSend === null) return;
    for (const batch of round.own.unacknowledged) {
      if (batch.number < this.nextToSend) continue;
      this.nextToSend = batch.number + 1;
      this.traffic.batchesOut.total++;
      this.send(writeBatch(batch));
    }
  }

  private nextEntry(): RoomEntry {
    const { entry, player } = this;
    if (entry.type === 'watch' || !player) return entry;
    const name = this.self?.name ?? entry.name;
    return {
      type: 'join',
      code: player.code,
      token: player.token,
      name,
      level: entry.level,
      secret: entry.secret,
    };
  }

  private ping(): void {
    const ping = this.pinger.next(this.options.now());
    if (ping) {
      this.request(ping);
      if (this.pinger.unanswered === STALLED_PINGS) this.options.onChange?.(null);
    } else {
      this.note(`no answer to ${MAX_SILENT_PINGS} pings`);
      this.connection.fail(null);
    }
  }

  private send(bytes: Uint8Array): void {
    this.traffic.bytesOut.total += bytes.length;
    this.connection.send(bytes);
  }

  private note(text: string): void {
    this.traffic.note(this.options.now(), text);
  }

  private receive(bytes: Uint8Array): void {
    const now = this.options.now();
    const { stalled } = this;
    this.pinger.reset();
    if (stalled) this.options.onChange?.(null);
    this.traffic.bytesIn.total += bytes.length;
    const message = readFromServer(bytes);
    if (message.type === 'relay') {
      this.traffic.relaysIn.total++;
      if (!this.options.ownWellOnly) this.round?.handleRelay(message, now);
    } else if (message.type === 'pong') {
      this.clock.handlePong(message.sent, message.now, now);
      if (message.seat) this.round?.own?.acknowledge(message.seat);
    } else if (message.type === 'attack') {
      this.round?.own?.inbox.push(message.attack);
      this.note(`attack of ${message.attack.rows} from seat ${message.attack.from + 1}`);
    } else {
      this.handleMessage(message, now);
      this.options.onChange?.(message);
    }
  }

  private handleMessage(message: Message, now: number): void {
    this.round?.handleMessage(message);
    switch (message.type) {
      case 'welcome':
        // A member whose place ran out comes back as a new member, who has no well in the old round.
        if (message.player?.id !== this.player?.id) this.round = null;
        this.player = message.player;
        this.watchKey = message.watchKey;
        this.chat = message.chat;
        // Nothing is sent until the server has said which batch it waits for.
        this.nextToSend = null;
        this.clock.reset(message.now, now);
        this.connection.welcomed();
        this.note('connection open');
        this.ping();
        break;
      case 'room':
        this.state = message.state;
        if (this.round?.header.id !== message.state.round) this.round = null;
        break;
      case 'chat':
        this.chat = [...this.chat.slice(1 - MAX_CHAT_LINES), message.line];
        break;
      case 'round':
        if (this.round?.header.id === message.header.id) this.round.rejoin(message);
        else this.round = new ClientRound(message, this.clock);
        this.nextToSend = 0;
        this.note(`round ${message.header.number}${message.wells ? ' joined' : ''}`);
        break;
      case 'takeover':
        this.resumeAsked = false;
        this.note(`well taken over: ${message.cause}`);
        break;
      case 'resume':
        this.nextToSend = 0;
        this.note(`well resumed in epoch ${message.own.epoch}`);
        break;
      case 'result':
        this.note('result');
        break;
      case 'bye':
        if (message.detail) this.note(message.detail);
        this.connection.close(message.fault);
        break;
    }
  }
}
