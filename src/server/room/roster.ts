import { MAX_PLAYERS, type Targeting } from '../../game/index.ts';
import type { MemberInfo } from '../../net/index.ts';
import type { Peer } from '../peer-group.ts';

export interface Member extends MemberInfo {
  /** The secret with which the member reconnects. Null for a bot that the server plays. */
  token: string | null;
  /** The member's id in the database, if they gave a secret. */
  player: string | null;
  peer: Peer | null;
  /** When the connection was lost. Null while the member is connected. */
  lostAt: number | null;
  ready: boolean;
  /** The id of the round whose results the member has closed. */
  closedResults: number | null;
  targeting: Targeting;
}

export function infoOf({ id, number, name, level, piecesPerSecond }: MemberInfo): MemberInfo {
  return { id, number, name, level, piecesPerSecond };
}

/** Whether the server plays this member. A bot that connects through the protocol is not a room's bot. */
export function isRoomBot(member: Member): boolean {
  return member.token === null;
}

/** A room's members: who they are, who is host, and who is ready to start. */
export class Roster {
  /** In the order of joining. */
  members: Member[] = [];
  proposer: Member | null = null;
  private lastId = 0;

  /** The person who has been here longest. A bot is host only among bots. */
  get host(): Member | undefined {
    const { members } = this;
    return members.find(({ level }) => level === null) ?? members.find((member) => !isRoomBot(member));
  }

  get freeSeats(): number {
    return MAX_PLAYERS - this.members.length;
  }

  /** Whether two or more are here and all of them are ready. */
  get agreed(): boolean {
    const present = this.members.filter(({ lostAt }) => lostAt === null);
    return present.length >= 2 && present.some(({ peer }) => peer) && present.every(({ ready }) => ready);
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
      closedResults: null,
      targeting: 'random',
    };
    this.members.push(member);
    return member;
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
    if (this.proposer === member) this.withdraw();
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
}
