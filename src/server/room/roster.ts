import { MAX_PLAYERS, type Targeting } from '../../game/index.ts';
import type { Person } from '../../net/index.ts';
import type { Peer } from '../peer-group.ts';

export interface Member extends Person {
  /** The secret that claims this seat back. Null for a bot that the server plays. */
  token: string | null;
  /** Who it is in the database, if it gave a secret. */
  player: string | null;
  peer: Peer | null;
  /** When its connection was lost, while it is. */
  lostAt: number | null;
  ready: boolean;
  wins: number;
  targeting: Targeting;
}

export function personOf({ id, number, name, level }: Person): Person {
  return { id, number, name, level };
}

export function isRoomBot(member: Member): boolean {
  return member.token === null;
}

/** Who has a seat, who is host, and who wants to start. */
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

  add(name: string, level: number | null, token: string | null): Member {
    const taken = new Set(this.members.map(({ number }) => number));
    let number = 1;
    while (taken.has(number)) number++;
    const person = { id: ++this.lastId, number, name, level };
    const member: Member = {
      ...person,
      token,
      player: null,
      peer: null,
      lostAt: null,
      ready: token === null,
      wins: 0,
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

  startSeries(keepWins: boolean): void {
    this.proposer = null;
    for (const member of this.members) {
      member.ready = isRoomBot(member);
      if (!keepWins) member.wins = 0;
    }
  }
}
