import { currentDays, type Day } from './days.ts';

// A puzzle is solved on time while its date lasts anywhere on Earth. So a streak depends on no time zone:
// it outlives a flight across the date line, a change of the clocks, and a puzzle that is finished after midnight.

export function isOnTime(day: Day, now: Date): boolean {
  return day >= currentDays(now).first;
}

export interface Streaks {
  /** The days in a row up to the latest, or 0 if the day after that can no longer be solved on time. */
  current: number;
  best: number;
}

export function streaksOf(solvedOnTime: readonly Day[], now: Date): Streaks {
  // A day that has not begun was solved under a wrong clock. It counts once it comes.
  const days = solvedOnTime.filter((day) => day <= currentDays(now).last).sort((a, b) => a - b);
  let run = 0;
  let best = 0;
  days.forEach((day, n) => {
    run = days[n - 1] === day - 1 ? run + 1 : 1;
    best = Math.max(best, run);
  });
  return { current: run > 0 && isOnTime(days[days.length - 1] + 1, now) ? run : 0, best };
}
