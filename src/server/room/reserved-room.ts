import { INTERMISSION, type RoomEntry, type RoomSettings } from '../../net/index.ts';
import type { ServerEnv } from '../env.ts';
import type { Peer } from '../peer-group.ts';
import { Refusal } from '../refusal.ts';
import type { MatchRecorder } from './recorder.ts';
import { RoomPeerSession } from './requests.ts';
import { Room } from './room.ts';
import type { Member } from './roster.ts';
import { SpectatorFeed } from './spectator-feed.ts';

/** How long spectators can stay after the last result, for its replay. */
const LINGER_MS = 15_000;

/** What a reserved room knows of whoever ordered it. */
export interface Reservation {
  readonly settings: RoomSettings;
  /** `wins` and `roundsPlayed` carry a match over from an earlier room. */
  readonly seats: { name: string; level: number | null; wins: number }[];
  readonly roundsPlayed: number;
  /** While it is `paused` no round starts. Once it is `cancelled`, the running round counts for nobody. */
  readonly status: 'open' | 'paused' | 'cancelled';
  /** The spectator delay, in milliseconds. */
  readonly delay: number;
  /** The seat that a token opens, or -1. */
  seatOf(token: string): number;
  /** Whether a spectator with this token sees the room without the delay. */
  liftsDelay(token: string): boolean;
  /** Called at each tick at which a round waits for somebody, with the milliseconds that each seat has been empty. */
  handleAbsence(absentFor: (number | null)[]): void;
}

/** A room for one match between given players. It has no host, and starts each round once all of them are there. */
export class ReservedRoom extends Room {
  private readonly liveFeed: SpectatorFeed;
  /** When the match ended, or was taken from this room. */
  private endedAt: number | null = null;

  /** Only a token opens a seat, so one `id` is both the join code and the watch key. */
  constructor(
    id: string,
    private readonly reservation: Reservation,
    env: ServerEnv,
    recorder?: MatchRecorder,
  ) {
    super(id, id, reservation.settings, env, recorder);
    const { seats, roundsPlayed, delay } = reservation;
    this.roster.wantsHost = false;
    const members = seats.map(({ name, level }) => this.roster.add(name, level, env.newToken()));
    for (const member of members) member.lostAt = env.now();
    this.series.earlierRounds = roundsPlayed;
    // The scores rise side by side, because a correction stops one short of winning.
    for (let step = 1; seats.some(({ wins }) => wins >= step); step++) {
      for (const [seat, member] of members.entries())
        this.series.correct(member, Math.min(step, seats[seat].wins), this.settings);
    }
    this.liveFeed = new SpectatorFeed(id, env.now);
    this.feed.setDelay(delay);
    this.openFeed();
  }

  /** A room that has ended stays open for its spectators alone. */
  get stage(): 'running' | 'ended' {
    return this.endedAt === null ? 'running' : 'ended';
  }

  override get done(): boolean {
    if (this.endedAt === null) return false;
    // Delayed spectators may not even have come yet.
    return this.series.draining ? super.done : this.feed.now() >= this.endedAt + LINGER_MS;
  }

  override tick(): boolean {
    const { feed, reservation, endedAt } = this;
    if (feed.delay !== reservation.delay) {
      feed.setDelay(reservation.delay);
      this.changed();
    }
    if (endedAt === null) this.direct();
    else if (this.env.now() >= endedAt + INTERMISSION) this.dismissMembers();
    return super.tick();
  }

  override lose(peer: Peer): void {
    super.lose(peer);
    this.liveFeed.spectators.delete(peer);
  }

  /** A seat is kept for good. Whoever leaves it loses the running round, and can come back for the next. */
  override removeMember(member: Member): void {
    const { referee, phase } = this.series;
    if (member.peer) this.dismiss(member.peer, 'closed');
    if (phase === 'round') referee?.forfeit(member, this.env.now());
  }

  protected override admit(peer: Peer, entry: RoomEntry): RoomPeerSession {
    if (entry.type !== 'watch' || !entry.token || !this.reservation.liftsDelay(entry.token))
      return super.admit(peer, entry);
    this.attach(this.liveFeed).admit(peer);
    return new RoomPeerSession(peer, null, this.liveFeed);
  }

  protected override memberFor(entry: Exclude<RoomEntry, { type: 'watch' }>): Member {
    const token = (entry.type === 'join' && entry.token) || '';
    const member = this.roster.members[this.reservation.seatOf(token)];
    if (!member || this.endedAt !== null) throw new Refusal('full', 'The seats of this room are reserved');
    member.token = token;
    return member;
  }

  /** Starts a round, waits for a player or ends the room, as a host would. */
  private direct(): void {
    const { series, reservation } = this;
    const { status } = reservation;
    const now = this.env.now();
    const absentFor = this.roster.members.map(({ lostAt }) => (lostAt === null ? null : now - lostAt));
    const isAnyAbsent = absentFor.some((time) => time !== null);
    const isWon = typeof series.referee?.result?.champion === 'number';
    series.paused = status !== 'open' || isAnyAbsent;
    if (series.isHoldingResult || series.recorder.busy) return;
    if (isWon || status === 'cancelled' || (series.draining && series.phase !== 'round')) this.end(isWon);
    else if (series.phase !== 'round' && isAnyAbsent) reservation.handleAbsence(absentFor);
    else if (series.phase === 'lobby' && !series.paused && now >= series.nextRoundAt)
      series.start(this.settings);
  }

  private end(isWon: boolean): void {
    this.endedAt = this.env.now();
    this.changed();
    if (isWon) return;
    this.series.abort();
    this.dismissMembers();
  }

  private dismissMembers(): void {
    for (const { peer } of this.roster.members) if (peer) this.dismiss(peer, 'closed');
  }
}
