import { championOf, winsToBeat } from '../../game/index.ts';
import type { Entrant, EventMatch, PlayerView } from './views.ts';

// What client and server both work out from an event's views.

/** Whether a match can stand at this score. It cannot have gone on after it was won. */
export function isPossibleScore(series: { firstTo: number; winByTwo: boolean }, wins: number[]): boolean {
  const [most, least] = [Math.max(...wins), Math.min(...wins)];
  const isTieAtTheEnd = most === least && championOf({ ...series, wins }) !== null;
  return most <= winsToBeat(series, [least]) && !isTieAtTheEnd;
}

/** In a round robin, a match to which neither player came is a loss for both. */
export function isWonBy({ winner, group, ending }: EventMatch, entrant: number | null): boolean {
  return winner === entrant && !(group === 'pool' && ending === 'bothAbsent');
}

/** Whether the player is called to a match, and has yet to answer. */
export function isUnconfirmed({ match, self }: PlayerView): boolean {
  return match?.status === 'called' && !match.confirmed[match.sides.indexOf(self.id)];
}

export function countCheckedIn(entrants: readonly Pick<Entrant, 'checkedIn'>[]): number {
  return entrants.filter(({ checkedIn }) => checkedIn).length;
}
