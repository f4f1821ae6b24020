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
import { playerIdOf } from '../database/players.ts';
import { MAX_WATCHERS } from '../limits.ts';
import { Rejection } from '../rejection.ts';
import type { Surroundings } from '../surroundings.ts';
import { Venue } from '../venue.ts';
import { Audience, type Peer, tell } from './audience.ts';
import { Gallery } from './gallery.ts';
import { handle, Visitor } from './requests.ts';
import { isRoomBot, type Member, personOf, Roster } from './roster.ts';
import { Series } from './series.ts';

const CHAT_KEPT = 30;
/** How long a new room waits for its first player. */
const FIRST_PLAYER_WITHIN = 20_000;
/** The state grows with the room and goes to all, so each member adds this much to the time between two. */
const STATE_GAP_PER_MEMBER = 5;

/** Players and watchers who share a lobby and its rounds. */
export class Room extends Venue<RoomEntry, Visitor> {
  readonly roster = new Roster();
  readonly series: Series;
  readonly gallery: Gallery;
  swapped = false;
  /** The connected players, and the gallery for all the watchers. */
  private readonly audience = new Audience();
  /** When its last player left, or until when it waits for its first. */
  private openUntil: number;
  private chat: ChatLine[] = [];
  private stateChanged = false;
  private stateSentAt = Number.NEGATIVE_INFINITY;

  constructor(
    readonly code: string,
    readonly watchKey: string,
    public settings: RoomSettings,
    readonly world: Surroundings,
  ) {
    super(world);
    this.openUntil = world.now() + FIRST_PLAYER_WITHIN;
    this.gallery = new Gallery(watchKey, world.now);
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

  /** The gallery follows the room from its first use, which most rooms never see. */
  openGallery(): Gallery {
    const { gallery, audience } = this;
    if (audience.has(gallery)) return gallery;
    tell(gallery, { type: 'room', state: this.state() });
    this.series.referee?.introduce(gallery);
    audience.add(gallery);
    return gallery;
  }

  get done(): boolean {
    const { phase, nextRoundAt, draining, recorder } = this.series;
    const { abandoned } = this;
    if (!abandoned && !draining) return false;
    // Delayed watchers see the room to its end.
    const seenUntil = this.gallery.watchers.size > 0 ? this.gallery.now() : this.world.now();
    if (abandoned) return seenUntil >= this.openUntil;
    return phase !== 'round' && !recorder.busy && seenUntil >= nextRoundAt;
  }

  drain(): void {
    if (this.series.phase === 'round') this.audience.tell({ type: 'notice', notice: 'closing' });
    this.series.drain();
  }

  /** Its seat is kept for a while. */
  override lose(peer: Peer): void {
    const member = this.guests.get(peer)?.member;
    super.lose(peer);
    this.audience.delete(peer);
    this.gallery.watchers.delete(peer);
    if (!member) return;
    member.peer = null;
    member.lostAt = this.world.now();
    this.changed();
  }

  /** Its seat goes with it. */
  override drop(peer: Peer, fault: Fault, detail: string): void {
    const member = this.guests.get(peer)?.member;
    super.drop(peer, fault, detail);
    if (member) this.unseat(member, 'removed');
  }

  unseat(member: Member, how: 'left' | 'removed'): void {
    const { roster } = this;
    const host = roster.host;
    if (member.peer) this.dismiss(member.peer, how === 'left' ? 'closed' : 'removed');
    roster.remove(member);
    this.openUntil = this.world.now();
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

  override close(fault: Fault): void {
    this.series.recorder.flush();
    super.close(fault);
  }

  protected admit(peer: Peer, entry: RoomEntry): Visitor {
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
    this.audience.add(peer);
    return new Visitor(peer, member);
  }

  protected handle(visitor: Visitor, message: Request | Batch, now: number): void {
    handle(this, visitor, message, now);
  }

  private admitWatcher(peer: Peer): Visitor {
    if (this.gallery.watchers.size >= MAX_WATCHERS) throw new Rejection('full');
    this.openGallery().admit(peer);
    return new Visitor(peer, null);
  }

  private seat(entry: Exclude<RoomEntry, { type: 'watch' }>): Member {
    const { roster } = this;
    const claimed = entry.type === 'join' && roster.members.find(({ token }) => token === entry.token);
    if (claimed) return claimed;
    if (roster.freeSeats === 0) throw new Rejection('full');
    const member = roster.add(entry.name, entry.level ?? null, this.world.newToken());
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
    const delay = this.gallery.delay / 1000;
    return { phase: this.series.phase, settings, members, host, proposer, delay, swapped: this.swapped };
  }
}
