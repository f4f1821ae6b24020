import { RULE_SETS } from '../../game/index.ts';
import {
  ARRIVAL_TIMEOUT_MS,
  COUNTDOWN,
  INTRODUCTION_MS,
  QUEUE_FIRST_TO,
  type RoomSettings,
  standardSettings,
} from '../../net/index.ts';
import type { ServerEnv } from '../env.ts';
import type { Departure } from '../room/controls.ts';
import { Room } from '../room/room.ts';
import { isRoomBot, type Member } from '../room/roster.ts';

export const QUEUE_SETTINGS: RoomSettings = {
  ...standardSettings('versus', false),
  rules: RULE_SETS.league,
  firstTo: QUEUE_FIRST_TO,
};

/** A bot's seat has no token. */
export type PairedSeat = Pick<Member, 'name' | 'level' | 'player' | 'token' | 'rating'>;

/** A room for one match between two whom the queue has paired. It has no host, and whoever leaves it loses. */
export class PairedRoom extends Room {
  /** Null once both have come, and the match has begun. */
  private arriveBy: number | null;
  private calledOff = false;

  constructor(code: string, watchKey: string, seats: readonly PairedSeat[], env: ServerEnv) {
    super(code, watchKey, QUEUE_SETTINGS, env);
    const { roster } = this;
    roster.wantsHost = false;
    roster.locked = true;
    for (const { name, level, token, player, rating } of seats)
      Object.assign(roster.add(name, level, token), { player, rating });
    this.arriveBy = env.now() + ARRIVAL_TIMEOUT_MS;
  }

  /** A round that everybody has left is still played to its result, which costs the leaver rating. */
  override get done(): boolean {
    return this.calledOff || (this.series.phase !== 'round' && super.done);
  }

  override tick(): boolean {
    const { members } = this.roster;
    if (this.arriveBy !== null) {
      if (members.length < 2 || this.env.now() >= this.arriveBy) this.calledOff = true;
      else if (members.every((member) => member.peer || isRoomBot(member))) this.begin();
    }
    return super.tick();
  }

  override removeMember(member: Member, how: Departure): void {
    if (this.series.isHoldingResult) {
      // A decided round takes no forfeit, so the member counts as long lost, and each tick tries again.
      if (member.peer) this.dismiss(member.peer, 'closed');
      member.lostAt = Number.NEGATIVE_INFINITY;
      return;
    }
    this.series.forfeit(member, this.settings, 'conceded');
    super.removeMember(member, how);
  }

  /** To join the queue is to agree to a rated match. A bot only moves a rating that is provisional. */
  private begin(): void {
    const { members } = this.roster;
    const rated = !members.some(isRoomBot) || members.some(({ rating }) => rating?.provisional);
    for (const member of members) member.ready = rated;
    this.arriveBy = null;
    this.series.start(this.settings, INTRODUCTION_MS + COUNTDOWN);
  }
}
