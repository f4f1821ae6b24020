import { MAX_PLAYERS } from '../game/index.ts';

interface Seating<Member> {
  members: readonly Member[];
  size: number;
}

/** The members who are dealt a well. */
export function playersOf<Member extends { sittingOut: boolean }>({ members }: Seating<Member>): Member[] {
  return members.filter(({ sittingOut }) => !sittingOut);
}

/** How many more can join and play. */
export function freeSeatsOf(room: Seating<{ sittingOut: boolean }>): number {
  return Math.max(0, Math.min(room.size - playersOf(room).length, MAX_PLAYERS - room.members.length));
}
