import type { Thinker } from '../../bot/index.ts';
import { FormatError } from '../../game/index.ts';
import {
  type ChatLine,
  type Entry,
  type Fault,
  type ListedRoom,
  type MemberState,
  type RoomSettings,
  type RoomState,
  readFromClient,
  SEAT_KEPT,
} from '../../net/index.ts';
import { MAX_WATCHERS } from '../limits.ts';
import { Rejection } from '../rejection.ts';
import { Audience, type Peer, tell } from './audience.ts';
import { Gallery } from './gallery.ts';
import { handle, Visitor } from './requests.ts';
import { isRoomBot, type Member, personOf, Roster } from './roster.ts';
import { Series } from './series.ts';

/** All that a room needs from outside, so that a test can supply it. */
export interface Surroundings {
  /** Milliseconds on a steady clock. */
  now(): number;
  /** 32 bits that no client can guess. */
  randomSeed(): number;
  newToken(): string;
  thinker: Thinker;
  /** How many more bots the server will play. */
  botsLeft(): number;
}

const CHAT_KEPT = 30;
/** The state grows with the room and goes to all, so each member adds this much to the time between two. */
const STATE_GAP_PER_MEMBER = 5;

/** A room with no sockets and no timers: peers are handed in, and `tick` is called. */
export class Room {
  readonly roster = new Roster();
  readonly series: Series;
  readonly gallery: Gallery;
  swapped = false;
  /** The connected players, and the gallery for all the watchers. */
  private readonly audience = new Audience();
  private readonly visitors = new Map<Peer, Visitor>();
  private chat: ChatLine[] = [];
  private stateChanged = false;
  private stateSentAt = Number.NEGATIVE_INFINITY;

  constructor(
    readonly code: string,
    readonly watchKey: string,
    public settings: RoomSettings,
    readonly world: Surroundings,
  ) {
    this.gallery = new Gallery(watchKey, world.now);
    this.audience.add(this.gallery);
    this.series = new Series(this.roster, this.audience, world, () => this.changed());
  }

  /** Whether nobody is left but the server's own bots and watchers. */
  get abandoned(): boolean {
    return this.roster.members.every(isRoomBot);
  }

  get listing(): ListedRoom {
    const { code, watchKey, roster } = this;
    const { mode, rules } = this.settings;
    const host = roster.host?.name ?? '';
    const playing = this.series.phase !== 'lobby';
    return { code, watchKey, host, mode, rules: rules.name, players: roster.members.length, playing };
  }

  enter(peer: Peer, entry: Entry): void {
    this.guard(peer, () => {
      if (entry.type === 'watch') return this.admitWatcher(peer);
      const member = this.seat(entry);
      if (member.peer) this.dismiss(member.peer, 'replaced');
      member.peer = peer;
      member.lostAt = null;
      this.changed();
      const player = member.token ? { id: member.id, code: this.code, token: member.token } : null;
      const { watchKey, chat } = this;
      tell(peer, { type: 'welcome', now: this.world.now(), watchKey, player, chat });
      tell(peer, { type: 'room', state: this.state() });
      const { phase, referee } = this.series;
      if (phase !== 'lobby' || referee?.wellOf(member)) referee?.introduce(peer);
      this.visitors.set(peer, new Visitor(peer, member));
      this.audience.add(peer);
    });
  }

  receive(peer: Peer, bytes: Uint8Array): void {
    const visitor = this.visitors.get(peer);
    if (visitor) this.guard(peer, () => handle(this, visitor, readFromClient(bytes)));
  }

  /** The connection is gone. Its seat is kept for a while. */
  lose(peer: Peer): void {
    const member = this.visitors.get(peer)?.member;
    this.visitors.delete(peer);
    this.audience.delete(peer);
    this.gallery.watchers.delete(peer);
    if (!member) return;
    member.peer = null;
    member.lostAt = this.world.now();
    this.changed();
  }

  /** Ends a connection for what it sent, and its seat with it. */
  drop(peer: Peer, fault: Fault, detail: string): void {
    const member = this.visitors.get(peer)?.member;
    this.dismiss(peer, fault, detail);
    if (member) this.unseat(member, 'removed');
  }

  unseat(member: Member, how: 'left' | 'removed'): void {
    const { roster } = this;
    const host = roster.host;
    if (member.peer) this.dismiss(member.peer, how === 'left' ? 'closed' : 'removed');
    roster.remove(member);
    this.series.referee?.forfeit(member, this.world.now());
    if (!isRoomBot(member)) this.say({ kind: how, who: personOf(member) });
    if (roster.host && roster.host !== host) this.say({ kind: 'hosts', who: personOf(roster.host) });
    this.changed();
  }

  /** Chat is for players alone: one of them may type the join code. */
  say(line: ChatLine): void {
    this.chat = [...this.chat.slice(1 - CHAT_KEPT), line];
    for (const { peer } of this.roster.members) tell(peer, { type: 'chat', line });
  }

  changed(): void {
    this.stateChanged = true;
  }

  /** True if it has sent a new state. */
  tick(): boolean {
    const { roster, series } = this;
    const now = this.world.now();
    for (const member of roster.members) {
      if (member.lostAt !== null && now - member.lostAt >= SEAT_KEPT) this.unseat(member, 'left');
    }
    this.gallery.release();
    // Bots agree to a rematch at once, which would leave watchers no time for the replay.
    const rested = this.gallery.watchers.size === 0 || now >= series.nextRoundAt;
    if (series.phase === 'lobby' && roster.agreed && rested) series.start(this.settings);
    series.tick(this.settings);
    if (!this.stateChanged || now - this.stateSentAt < roster.members.length * STATE_GAP_PER_MEMBER)
      return false;
    this.stateChanged = false;
    this.stateSentAt = now;
    this.audience.tell({ type: 'room', state: this.state() });
    return true;
  }

  close(fault: Fault): void {
    for (const peer of this.visitors.keys()) this.dismiss(peer, fault);
  }

  private admitWatcher(peer: Peer): void {
    if (this.gallery.watchers.size >= MAX_WATCHERS) throw new Rejection('full');
    this.gallery.admit(peer);
    this.visitors.set(peer, new Visitor(peer, null));
  }

  private seat(entry: Exclude<Entry, { type: 'watch' }>): Member {
    const { roster } = this;
    const claimed = entry.type === 'join' && roster.members.find(({ token }) => token === entry.token);
    if (claimed) return claimed;
    if (roster.freeSeats === 0) throw new Rejection('full');
    const member = roster.add(entry.name, entry.level ?? null, this.world.newToken());
    this.say({ kind: 'joined', who: personOf(member) });
    return member;
  }

  private dismiss(peer: Peer, fault: Fault, detail = ''): void {
    tell(peer, { type: 'bye', fault, detail });
    this.lose(peer);
    peer.close(fault);
  }

  private guard(peer: Peer, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof Rejection) this.drop(peer, error.fault, error.message);
      else if (error instanceof FormatError) this.drop(peer, 'malformed', error.message);
      else throw error;
    }
  }

  private presenceOf(member: Member): MemberState['presence'] {
    if (member.lostAt !== null) return 'lost';
    const well = this.series.phase === 'round' ? this.series.referee?.wellOf(member) : undefined;
    return well?.takenOver ? 'stalled' : 'here';
  }

  private state(): RoomState {
    const { roster, settings } = this;
    const members = roster.members.map((member) => {
      return {
        ...personOf(member),
        ready: member.ready,
        wins: member.wins,
        presence: this.presenceOf(member),
      };
    });
    const [host, proposer] = [roster.host?.id ?? null, roster.proposer?.id ?? null];
    const delay = this.gallery.delay / 1000;
    return { phase: this.series.phase, settings, members, host, proposer, delay, swapped: this.swapped };
  }
}
