import { championOf, winsToBeat } from '../../game/index.ts';

/** Whether a match can stand at this score. It cannot have gone on after it was won. */
export function isPossibleScore(series: { firstTo: number; winByTwo: boolean }, wins: number[]): boolean {
  const [most, least] = [Math.max(...wins), Math.min(...wins)];
  const isTieAtTheEnd = most === least && championOf({ ...series, wins }) !== null;
  return most <= winsToBeat(series, [least]) && !isTieAtTheEnd;
}
