import { batch, computed, signal } from '@preact/signals';
import { hex } from '@scure/base';
import type { BookRow } from '../../../net/arcade/books.ts';
import { type Score, startOfToday } from '../../../net/arcade/scores.ts';
import type { SettingsChange } from '../../../net/arcade/settings.ts';
import {
  type CabinetFault,
  type CabinetStatus,
  type Challenge,
  HEARTBEAT_EVERY_MS,
  type HeartbeatAnswer,
  MAX_GAME_BYTES,
  MAX_HEARTBEAT_BOOK_ROWS,
  type PostedGame,
  replayRouteOf,
} from '../../../net/arcade/venue.ts';
import { CabinetClient, faultOf } from '../../../net/arcade/venue-client.ts';
import { isLoopback } from '../../../net/index.ts';
import { GameQueue } from './game-queue.ts';
import { type Membership, VENUE_VERSION, type VenueStore } from './venue-store.ts';

/** A long queue is posted in parts, with a heartbeat between them. */
const GAMES_AT_ONCE = 20;
const NO_TABLES = { version: '', asOf: 0 };

const randomHex = (bytes: number) => hex.encode(crypto.getRandomValues(new Uint8Array(bytes)));

/** What the link sees of the kiosk, and may do to it. */
export interface LinkedCabinet {
  status(): Omit<CabinetStatus, 'queued' | 'challenge'>;
  books(): readonly BookRow[];
  faults(): CabinetFault[];
  /** False if the change must wait, because somebody is playing. */
  change(settings: SettingsChange): boolean;
  eraseScores(ids: Set<Score['id']>): void;
  reportRefusal(cause: string): void;
}

/** The server's address, and what the store held when the page started. */
export interface VenueData {
  server: string;
  store: VenueStore;
  membership: Membership;
  queuedIds: string[];
}

export async function openVenueData(server: string, store: VenueStore): Promise<VenueData> {
  const fresh: Membership = {
    version: VENUE_VERSION,
    secret: randomHex(16),
    name: null,
    address: null,
    scores: [],
  };
  return {
    server,
    store,
    membership: (await store.membership()) ?? fresh,
    queuedIds: await store.queuedIds(),
  };
}

/** A finished game, until its players have entered their initials. */
export interface Posting {
  /** Where a phone finds its replay, or null if no phone can reach the server. */
  link: string | null;
  sign(score: Score['id'], name: string): void;
  close(): void;
}

/** A cabinet's side of a venue. Each heartbeat tells the server its news, and fetches the tables and any orders. */
export class VenueLink {
  /** `refused` means that the server does not know the cabinet. It goes on trying, in case a backup is restored. */
  readonly connection = signal<'up' | 'down' | 'refused'>('down');
  readonly others = signal(0);
  readonly challenges = signal<Challenge[]>([]);
  readonly queue: GameQueue;
  private readonly membership;
  readonly name = computed(() => this.membership.value.name);
  private readonly shared = computed(() => this.membership.value.scores);

  private readonly server: string;
  private readonly store: VenueStore;
  private readonly client: CabinetClient;
  private challenge: string | null = null;
  /** What the server has confirmed, as JSON, and what the cabinet has of the server's. */
  private readonly sentBooks = new Map<string, string>();
  private sentFaults = '';
  private tables = NO_TABLES;
  /** The server's `seen`, as its last answer gave it. */
  private seen: number | null = null;
  private applied: string | null = null;
  private syncing: Promise<void> | null = null;
  private hasNews = false;

  constructor(
    { server, store, membership, queuedIds }: VenueData,
    private readonly cabinet: LinkedCabinet,
  ) {
    this.server = server;
    this.store = store;
    this.membership = signal(membership);
    this.client = new CabinetClient(server, membership.secret);
    this.queue = new GameQueue(store, queuedIds, membership.scores, (cause) => cabinet.reportRefusal(cause));
  }

  /** Sends heartbeats until `signal` aborts. */
  start(signal: AbortSignal): void {
    const timer = setInterval(() => this.syncing ?? this.sync(), HEARTBEAT_EVERY_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    void this.sync();
  }

  /** The venue's scores, and those of `own` that the server does not list, such as the ones that still wait. */
  withShared(own: readonly Score[]): readonly Score[] {
    const shared = this.shared.value;
    const keys = new Set(shared.map(({ id, mark }) => `${id} ${mark}`));
    return [...shared, ...own.filter(({ id, mark }) => !keys.has(`${id} ${mark}`))];
  }

  /** Throws a VenueError if the code is wrong or the server is away. */
  async pair(code: string): Promise<void> {
    // The secret is on the disk before the server learns of it.
    await this.keep({});
    await this.keep(await this.client.pair(code));
    this.forgetServer();
    await this.sync();
  }

  /** Games that wait stay in the queue, for the next pairing. */
  leave(): void {
    void this.keep({ name: null, address: null, scores: [] });
    this.disconnect('down');
  }

  /** Tells the other cabinets of a room in which a player waits, or with null that none does. */
  offerChallenge(code: string | null): void {
    if (code === this.challenge) return;
    this.challenge = code;
    void this.sync();
  }

  /** Queues a game that has just ended. Null on a cabinet that is not paired. */
  post(mode: PostedGame['mode'], writeReplay: () => string, scores: PostedGame['scores']): Posting | null {
    if (this.name.peek() === null) return null;
    let game: PostedGame | null = { id: randomHex(10), mode, replay: writeReplay(), scores };
    if (JSON.stringify(game).length > MAX_GAME_BYTES) {
      this.cabinet.reportRefusal(`${mode}: the replay is larger than ${MAX_GAME_BYTES} bytes`);
      return null;
    }
    this.queue.hold(game);
    void this.sync();
    return {
      link: this.linkTo(game),
      sign: (id, name) => {
        if (!game) return;
        game = {
          ...game,
          scores: game.scores.map((score) => (score.id === id ? { ...score, name } : score)),
        };
        this.queue.hold(game);
      },
      close: () => {
        if (!game) return;
        game = null;
        this.queue.close();
        void this.sync();
      },
    };
  }

  /** Exchanges news with the server now. One exchange runs at a time, and a call during it adds another. */
  sync(): Promise<void> {
    this.hasNews = true;
    this.syncing ??= this.exchangeAll().finally(() => {
      this.syncing = null;
    });
    return this.syncing;
  }

  private async exchangeAll(): Promise<void> {
    try {
      while (this.hasNews && this.name.peek() !== null) {
        this.hasNews = false;
        await this.beat();
        if ((await this.queue.post(this.client, GAMES_AT_ONCE)) > 0) this.hasNews = true;
      }
    } catch (error) {
      this.disconnect(faultOf(error) === 'unauthorized' ? 'refused' : 'down');
    }
  }

  private async beat(): Promise<void> {
    const { cabinet, sentBooks } = this;
    const status = cabinet.status();
    // Nobody will sign a game that was left for the attract loop.
    if (status.doing === 'attract') this.queue.close();
    const books = cabinet
      .books()
      .map((row) => ({ row, key: `${row.day} ${row.mode}`, text: JSON.stringify(row) }))
      .filter(({ key, text }) => sentBooks.get(key) !== text)
      .slice(-MAX_HEARTBEAT_BOOK_ROWS);
    const faults = cabinet.faults();
    const faultsText = JSON.stringify(faults);
    const answer = await this.client.beat({
      status: { ...status, queued: this.queue.length.peek(), challenge: this.challenge },
      applied: this.applied,
      since: startOfToday(),
      ...this.tables,
      books: books.map(({ row }) => row),
      faults: faultsText === this.sentFaults ? undefined : faults,
    });
    for (const { key, text } of books) sentBooks.set(key, text);
    this.sentFaults = faultsText;
    this.checkDatabase(answer);
    if (this.name.peek() !== null) batch(() => this.follow(answer));
  }

  /** A database that was restored between two heartbeats has lost rows that it confirmed, so all are sent again. */
  private checkDatabase({ seenBefore, seen }: HeartbeatAnswer): void {
    if (this.seen !== null && seenBefore !== this.seen) {
      this.forgetServer();
      this.hasNews = true;
    } else {
      this.seen = seen;
    }
  }

  private follow({ name, address, change, others, challenges, tables }: HeartbeatAnswer): void {
    const known = this.membership.peek();
    this.connection.value = 'up';
    this.others.value = others;
    if (challenges.length + this.challenges.peek().length > 0) this.challenges.value = challenges;
    if (tables || name !== known.name || address !== known.address)
      void this.keep({ name, address, scores: tables?.scores ?? known.scores });
    if (tables) {
      this.tables = { version: tables.version, asOf: tables.asOf };
      this.queue.followTables(tables.scores);
      this.cabinet.eraseScores(new Set(tables.removed));
    }
    if (change && this.cabinet.change(change.settings)) {
      this.applied = change.id;
      this.hasNews = true;
    }
  }

  private disconnect(connection: 'down' | 'refused'): void {
    // The server may come back from an older backup, so it is then sent all the books again.
    this.forgetServer();
    this.connection.value = connection;
    this.others.value = 0;
    if (this.challenges.peek().length > 0) this.challenges.value = [];
  }

  private forgetServer(): void {
    this.sentBooks.clear();
    this.sentFaults = '';
    this.tables = NO_TABLES;
    this.seen = null;
  }

  private keep(values: Partial<Membership>): Promise<void> {
    this.membership.value = { ...this.membership.peek(), ...values };
    return this.store.storeMembership(this.membership.peek());
  }

  /** A cabinet on the server's own machine uses a loopback address, which a phone cannot open. */
  private linkTo({ id, mode }: PostedGame): string | null {
    const page = isLoopback(this.server) ? this.membership.peek().address : this.server;
    if (!page || this.connection.peek() === 'refused') return null;
    return `${page}#/${replayRouteOf(mode, id)}`;
  }
}
