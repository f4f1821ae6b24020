import { HANDICAP, MAX_PLAYERS, type Targeting } from '../../game/index.ts';
import { freeSeatsOf, type MemberInfo, type MemberState, playersOf } from '../../net/index.ts';
import type { Peer } from '../peer-group.ts';

export interface Member extends Omit<MemberState, 'wins' | 'presence'> {
  /** The secret with which the member reconnects. Null for a bot that the server plays. */
  token: string | null;
  /** The member's id in the database, if they gave a secret. */
  player: string | null;
  peer: Peer | null;
  /** When the connection was lost. Null while the member is connected. */
  lostAt: number | null;
  /** The id of the round whose results the member has closed. */
  closedResults: number | null;
  targeting: Targeting;
}

export function infoOf({ id, number, name, level, piecesPerSecond, rating }: MemberInfo): MemberInfo {
  return { id, number, name, level, piecesPerSecond, rating };
}

/** Whether the server plays this member. A bot that connects through the protocol is not a room's bot. */
export function isRoomBot(member: Member): boolean {
  return member.token === null;
}

/** How many teams these members are in, or without teams how many they are. A round needs two. */
export function countSides(members: readonly Member[]): number {
  return new Set(members.map((member) => member.team ?? member)).size;
}

/** A room's members: who they are, who is host, who plays for which team, and who is ready to start. */
export class Roster {
  /** In the order of joining. */
  members: Member[] = [];
  host: Member | undefined;
  /** False in a room that runs itself. */
  wantsHost = true;
  proposer: Member | null = null;
  /** The most players. Making it smaller removes nobody. */
  size = MAX_PLAYERS;
  locked = false;
  private teams = 0;
  private lastId = 0;

  /** The members who are dealt a well. */
  get players(): Member[] {
    return playersOf(this);
  }

  get freeSeats(): number {
    return freeSeatsOf(this);
  }

  /** Whether the players who are here make two sides, and all of them are ready. */
  get agreed(): boolean {
    const present = this.players.filter(({ lostAt }) => lostAt === null);
    return (
      present.every(({ ready }) => ready) && present.some(({ peer }) => peer) && countSides(present) >= 2
    );
  }

  withId(id: number): Member | undefined {
    return this.members.find((member) => member.id === id);
  }

  add(name: string, level: number | null, token: string | null, piecesPerSecond?: number): Member {
    const taken = new Set(this.members.map(({ number }) => number));
    let number = 1;
    while (taken.has(number)) number++;
    const info = { id: ++this.lastId, number, name, level, piecesPerSecond };
    const member: Member = {
      ...info,
      token,
      player: null,
      peer: null,
      lostAt: null,
      ready: token === null,
      sittingOut: false,
      team: this.smallestTeam(),
      handicap: HANDICAP.none,
      closedResults: null,
      targeting: 'random',
    };
    this.members.push(member);
    this.findHost();
    return member;
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
    if (this.proposer === member) this.withdraw();
    if (this.host === member) this.host = undefined;
    this.findHost();
  }

  /** Deals the members out afresh if the number of teams has changed. */
  setTeams(teams: number): void {
    if (teams === this.teams) return;
    this.teams = teams;
    const playersFirst = this.members.toSorted((a, b) => Number(a.sittingOut) - Number(b.sittingOut));
    for (const [n, member] of playersFirst.entries()) member.team = teams > 0 ? n % teams : null;
  }

  confirm(member: Member): void {
    member.ready = true;
    if (member.level === null) this.proposer ??= member;
  }

  /** Ends the proposal. Bots stay ready. */
  withdraw(): void {
    this.proposer = null;
    for (const member of this.members) if (member.level === null) member.ready = false;
  }

  /** Uses up the proposal as a series starts. Returns the connected members who had agreed to it. */
  takeAgreement(): Set<Member> {
    const agreed = new Set(this.members.filter(({ ready, lostAt }) => ready && lostAt === null));
    this.proposer = null;
    for (const member of this.members) member.ready = isRoomBot(member);
    return agreed;
  }

  /** A vacant role goes to the person who has been here longest, and first to one who sits out. A bot is host only among bots. */
  private findHost(): void {
    if (!this.wantsHost || this.host?.level === null) return;
    const people = this.members.filter(({ level }) => level === null);
    this.host =
      people.find(({ sittingOut }) => sittingOut) ??
      people.at(0) ??
      this.members.find((member) => !isRoomBot(member));
  }

  private smallestTeam(): number | null {
    if (this.teams === 0) return null;
    const { players } = this;
    const sizes = Array.from(
      { length: this.teams },
      (_, n) => players.filter(({ team }) => team === n).length,
    );
    return sizes.indexOf(Math.min(...sizes));
  }
}
