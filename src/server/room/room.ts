import {
  type Batch,
  type ChatLine,
  type Fault,
  type ListedRoom,
  type MemberState,
  type Request,
  type RoomEntry,
  type RoomSettings,
  type RoomState,
  SEAT_KEPT,
} from '../../net/index.ts';
import { BaseRoom } from '../base-room.ts';
import { playerIdOf } from '../database/players.ts';
import type { ServerEnv } from '../env.ts';
import { MAX_SPECTATORS } from '../limits.ts';
import { type Peer, PeerGroup, sendMessage } from '../peer-group.ts';
import { Refusal } from '../refusal.ts';
import { handle, RoomSession } from './requests.ts';
import { isRoomBot, type Member, personOf, Roster } from './roster.ts';
import { Series } from './series.ts';
import { SpectatorFeed } from './spectator-feed.ts';

const CHAT_KEPT = 30;
/** How long a new room waits for its first player. */
const FIRST_MEMBER_TIMEOUT_MS = 20_000;
/** The state grows with the room and goes to all, so each member adds this much to the time between two. */
const STATE_GAP_PER_MEMBER = 5;

/** Players and spectators who share a lobby and its rounds. */
export class Room extends BaseRoom<RoomEntry, RoomSession> {
  readonly roster = new Roster();
  readonly series: Series;
  readonly feed: SpectatorFeed;
  swapped = false;
  /** The connected players, and the spectator feed for all the spectators. */
  private readonly peers = new PeerGroup();
  /** When its last player left, or until when it waits for its first. */
  private openUntil: number;
  private chat: ChatLine[] = [];
  private stateChanged = false;
  private stateSentAt = Number.NEGATIVE_INFINITY;

  constructor(
    readonly code: string,
    readonly watchKey: string,
    public settings: RoomSettings,
    readonly env: ServerEnv,
  ) {
    super(env);
    this.openUntil = env.now() + FIRST_MEMBER_TIMEOUT_MS;
    this.feed = new SpectatorFeed(watchKey, env.now);
    this.series = new Series(this.roster, this.peers, env, () => this.changed());
  }

  /** Whether nobody is left but the server's own bots and spectators. */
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

  /** The spectator feed follows the room from its first use, which most rooms never see. */
  openFeed(): SpectatorFeed {
    const { feed, peers } = this;
    if (peers.has(feed)) return feed;
    sendMessage(feed, { type: 'room', state: this.state() });
    this.series.referee?.introduce(feed);
    peers.add(feed);
    return feed;
  }

  get done(): boolean {
    const { phase, nextRoundAt, draining, recorder } = this.series;
    const { abandoned } = this;
    if (!abandoned && !draining) return false;
    // Delayed spectators see the room to its end.
    const seenUntil = this.feed.spectators.size > 0 ? this.feed.now() : this.env.now();
    if (abandoned) return seenUntil >= this.openUntil;
    return phase !== 'round' && !recorder.busy && seenUntil >= nextRoundAt;
  }

  drain(): void {
    if (this.series.phase === 'round') this.peers.sendMessage({ type: 'notice', notice: 'closing' });
    this.series.drain();
  }

  /** Its seat is kept for a while. */
  override lose(peer: Peer): void {
    const member = this.sessions.get(peer)?.member;
    super.lose(peer);
    this.peers.delete(peer);
    this.feed.spectators.delete(peer);
    if (!member) return;
    member.peer = null;
    member.lostAt = this.env.now();
    this.changed();
  }

  /** Its seat goes with it. */
  override drop(peer: Peer, fault: Fault, detail: string): void {
    const member = this.sessions.get(peer)?.member;
    super.drop(peer, fault, detail);
    if (member) this.unseat(member, 'removed');
  }

  unseat(member: Member, how: 'left' | 'removed'): void {
    const { roster } = this;
    const host = roster.host;
    if (member.peer) this.dismiss(member.peer, how === 'left' ? 'closed' : 'removed');
    roster.remove(member);
    this.openUntil = this.env.now();
    this.series.referee?.forfeit(member, this.env.now());
    if (!isRoomBot(member)) this.say({ kind: how, who: personOf(member) });
    if (roster.host && roster.host !== host) this.say({ kind: 'hosts', who: personOf(roster.host) });
    this.changed();
  }

  /** Chat is for players alone: one of them may type the join code. */
  say(line: ChatLine): void {
    this.chat = [...this.chat.slice(1 - CHAT_KEPT), line];
    for (const { peer } of this.roster.members) sendMessage(peer, { type: 'chat', line });
  }

  changed(): void {
    this.stateChanged = true;
  }

  tick(): boolean {
    const { roster, series } = this;
    const now = this.env.now();
    for (const member of roster.members) {
      if (member.lostAt !== null && now - member.lostAt >= SEAT_KEPT) this.unseat(member, 'left');
    }
    this.feed.release();
    // Bots agree to a rematch at once, which would leave spectators no time for the replay.
    const rested = this.feed.spectators.size === 0 || now >= series.nextRoundAt;
    if (series.phase === 'lobby' && roster.agreed && rested) series.start(this.settings);
    series.tick(this.settings);
    if (!this.stateChanged || now - this.stateSentAt < roster.members.length * STATE_GAP_PER_MEMBER)
      return false;
    this.stateChanged = false;
    this.stateSentAt = now;
    this.peers.sendMessage({ type: 'room', state: this.state() });
    return true;
  }

  override close(fault: Fault): void {
    this.series.recorder.flush();
    super.close(fault);
  }

  protected admit(peer: Peer, entry: RoomEntry): RoomSession {
    if (entry.type === 'watch') return this.admitSpectator(peer);
    const member = this.seat(entry);
    if (member.peer) this.dismiss(member.peer, 'replaced');
    member.peer = peer;
    member.lostAt = null;
    this.changed();
    const player = member.token ? { id: member.id, code: this.code, token: member.token } : null;
    const { watchKey, chat } = this;
    sendMessage(peer, { type: 'welcome', now: this.env.now(), watchKey, player, chat });
    sendMessage(peer, { type: 'room', state: this.state() });
    const { phase, referee } = this.series;
    if (phase !== 'lobby' || referee?.wellOf(member)) referee?.introduce(peer);
    this.peers.add(peer);
    return new RoomSession(peer, member);
  }

  protected handle(session: RoomSession, message: Request | Batch, now: number): void {
    handle(this, session, message, now);
  }

  private admitSpectator(peer: Peer): RoomSession {
    if (this.feed.spectators.size >= MAX_SPECTATORS) throw new Refusal('full');
    this.openFeed().admit(peer);
    return new RoomSession(peer, null);
  }

  private seat(entry: Exclude<RoomEntry, { type: 'watch' }>): Member {
    const { roster } = this;
    const claimed = entry.type === 'join' && roster.members.find(({ token }) => token === entry.token);
    if (claimed) return claimed;
    if (roster.freeSeats === 0) throw new Refusal('full');
    const member = roster.add(entry.name, entry.level ?? null, this.env.newToken());
    if (entry.secret && !entry.level) member.player = playerIdOf(entry.secret);
    this.say({ kind: 'joined', who: personOf(member) });
    return member;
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
    const delay = this.feed.delay / 1000;
    return { phase: this.series.phase, settings, members, host, proposer, delay, swapped: this.swapped };
  }
}
