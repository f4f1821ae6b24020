import {
  type Batch,
  type ChatLine,
  type Fault,
  type ListedRoom,
  MAX_NAME_LENGTH,
  type MemberState,
  maskCode,
  RECONNECT_TIMEOUT_MS,
  type Request,
  type RoomEntry,
  type RoomSettings,
  type RoomState,
  tidyText,
} from '../../net/index.ts';
import { BaseRoom } from '../base-room.ts';
import { playerIdOf } from '../database/players.ts';
import type { ServerEnv } from '../env.ts';
import { MAX_SPECTATORS } from '../limits.ts';
import { type Peer, PeerGroup, sendMessage } from '../peer-group.ts';
import { Refusal } from '../refusal.ts';
import { BanList } from './ban-list.ts';
import type { Departure, RoomControls } from './controls.ts';
import { type MatchRecorder, Recorder } from './recorder.ts';
import { handleRequest, RoomPeerSession } from './requests.ts';
import { infoOf, isRoomBot, type Member, Roster } from './roster.ts';
import { SeriesRunner } from './series-runner.ts';
import { SpectatorFeed } from './spectator-feed.ts';

const MAX_CHAT_LINES = 30;
const FIRST_MEMBER_TIMEOUT_MS = 20_000;
/** The state grows with the room and goes to every peer, so each member adds these milliseconds between two sendings. */
const STATE_GAP_PER_MEMBER = 5;

/** Members and spectators who share a lobby and its rounds. */
export class Room extends BaseRoom<RoomEntry, RoomPeerSession> implements RoomControls {
  readonly roster = new Roster();
  readonly bans = new BanList();
  readonly series: SeriesRunner;
  readonly feed: SpectatorFeed;
  swapped = false;
  /** The connected members, and the feed that stands for all spectators. */
  private readonly peers = new PeerGroup();
  /** When the last member left, or until when a new room waits for its first. */
  private openUntil: number;
  private chat: ChatLine[] = [];
  private stateChanged = false;
  private stateSentAt = Number.NEGATIVE_INFINITY;

  constructor(
    readonly code: string,
    readonly watchKey: string,
    public settings: RoomSettings,
    readonly env: ServerEnv,
    recorder: MatchRecorder = new Recorder(env),
  ) {
    super(env);
    this.openUntil = env.now() + FIRST_MEMBER_TIMEOUT_MS;
    this.roster.setTeams(settings.teams);
    this.feed = new SpectatorFeed(watchKey, env.now);
    this.series = new SeriesRunner(this.roster, this.peers, env, recorder, () => this.changed());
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
    const freeSeats = roster.locked ? 0 : roster.freeSeats;
    return {
      code,
      watchKey,
      host,
      mode,
      rules: rules.name,
      players: roster.members.length,
      playing,
      freeSeats,
    };
  }

  openFeed(): SpectatorFeed {
    return this.attach(this.feed);
  }

  /** A feed starts to follow the room at its first use, because most rooms never have a spectator. */
  protected attach(feed: SpectatorFeed): SpectatorFeed {
    const { peers } = this;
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
    if (abandoned) return !this.series.isHoldingResult && seenUntil >= this.openUntil;
    return phase !== 'round' && !recorder.busy && seenUntil >= nextRoundAt;
  }

  drain(): void {
    if (this.series.phase === 'round') this.peers.sendMessage({ type: 'notice', notice: 'closing' });
    this.series.drain();
  }

  /** A member who loses the connection stays in the room for a while, and can reconnect. */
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

  /** A member who is dropped for misbehaving cannot reconnect to their seat. */
  override drop(peer: Peer, fault: Fault, detail: string): void {
    const member = this.sessions.get(peer)?.member;
    super.drop(peer, fault, detail);
    if (member) this.removeMember(member, 'removed');
  }

  removeMember(member: Member, how: Departure): void {
    const { roster } = this;
    const host = roster.host;
    if (member.peer) this.dismiss(member.peer, how === 'left' ? 'closed' : how);
    if (how === 'banned' && !isRoomBot(member)) this.bans.add(member);
    roster.remove(member);
    this.openUntil = this.env.now();
    const endedSeries = this.series.handleLeave(member);
    if (!isRoomBot(member)) this.say({ kind: how, who: infoOf(member) });
    if (endedSeries) this.say({ kind: 'endedSeries', who: infoOf(member) });
    if (roster.host && roster.host !== host) this.say({ kind: 'hosts', who: infoOf(roster.host) });
    this.changed();
  }

  rename(member: Member, name: string): void {
    member.name = this.withoutCode(name);
    this.changed();
  }

  /** Spectators get no chat, because a member may type the join code into it. */
  say(line: ChatLine): void {
    this.chat = [...this.chat.slice(1 - MAX_CHAT_LINES), line];
    for (const { peer } of this.roster.members) sendMessage(peer, { type: 'chat', line });
  }

  changed(): void {
    this.stateChanged = true;
  }

  tick(): boolean {
    const { roster, series } = this;
    const now = this.env.now();
    for (const member of roster.members) {
      if (member.lostAt !== null && now - member.lostAt >= RECONNECT_TIMEOUT_MS)
        this.removeMember(member, 'left');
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
    this.series.recorder.retry(Number.POSITIVE_INFINITY);
    super.close(fault);
  }

  protected admit(peer: Peer, entry: RoomEntry): RoomPeerSession {
    if (entry.type === 'watch') return this.admitSpectator(peer);
    const member = this.memberFor(entry);
    if (member.peer) this.dismiss(member.peer, 'replaced');
    member.peer = peer;
    member.lostAt = null;
    this.changed();
    const player = member.token ? { id: member.id, code: this.code, token: member.token } : null;
    const { watchKey, chat } = this;
    sendMessage(peer, { type: 'welcome', now: this.env.now(), watchKey, player, chat });
    sendMessage(peer, { type: 'room', state: this.state() });
    const { phase, referee } = this.series;
    const hasResults = referee?.wellOf(member) && member.closedResults !== referee.header.id;
    if (phase !== 'lobby' || hasResults) referee?.introduce(peer);
    this.peers.add(peer);
    return new RoomPeerSession(peer, member);
  }

  protected handleMessage(session: RoomPeerSession, message: Request | Batch, now: number): void {
    handleRequest(this, session, message, now);
  }

  private admitSpectator(peer: Peer): RoomPeerSession {
    if (this.feed.spectators.size >= MAX_SPECTATORS) throw new Refusal('full');
    this.openFeed().admit(peer);
    return new RoomPeerSession(peer, null, this.feed);
  }

  protected memberFor(entry: Exclude<RoomEntry, { type: 'watch' }>): Member {
    const { roster } = this;
    const claimed = entry.type === 'join' && roster.members.find(({ token }) => token === entry.token);
    if (claimed) return claimed;
    const name = this.withoutCode(entry.name);
    const player = entry.secret && !entry.level ? playerIdOf(entry.secret) : null;
    if (this.bans.has({ name, player })) throw new Refusal('banned');
    if (roster.locked) throw new Refusal('locked');
    if (roster.freeSeats === 0) throw new Refusal('full');
    const member = roster.add(name, entry.level ?? null, this.env.newToken());
    member.player = player;
    this.say({ kind: 'joined', who: infoOf(member) });
    return member;
  }

  /** Names reach spectators and streams, so a name must not give the join code away. */
  private withoutCode(name: string): string {
    return tidyText(maskCode(name, this.code), MAX_NAME_LENGTH);
  }

  private presenceOf(member: Member): MemberState['presence'] {
    if (member.lostAt !== null) return 'lost';
    const well = this.series.phase === 'round' ? this.series.referee?.wellOf(member) : undefined;
    return well?.stalled ? 'stalled' : 'here';
  }

  private state(): RoomState {
    const { roster, settings } = this;
    const members = roster.members.map((member) => {
      return {
        ...infoOf(member),
        ready: member.ready,
        sittingOut: member.sittingOut,
        team: member.team,
        handicap: member.handicap,
        wins: this.series.winsOf(member),
        presence: this.presenceOf(member),
      };
    });
    const [host, proposer] = [roster.host?.id ?? null, roster.proposer?.id ?? null];
    const delay = this.feed.delay / 1000;
    const { phase, referee } = this.series;
    return {
      phase,
      round: referee?.header.id ?? null,
      settings,
      members,
      host,
      size: roster.size,
      locked: roster.locked,
      proposer,
      delay,
      swapped: this.swapped,
    };
  }
}
