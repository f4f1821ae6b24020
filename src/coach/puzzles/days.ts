import { DAY_MS } from '../../game/index.ts';

/** A date of the calendar, as days since 1 January 1970. It has no time and no zone. */
export type Day = number;

/** The date that the device's own calendar shows at that moment. */
export function localDay(now = new Date()): Day {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** The first and the last date that some calendar on Earth shows at that moment. */
export function currentDays(now: Date): { first: Day; last: Day } {
  const dayAt = (hoursAhead: number) => Math.floor(now.getTime() / DAY_MS + hoursAhead / 24);
  return { first: dayAt(-12), last: dayAt(14) };
}

/** Midnight in UTC, so it must be formatted in UTC too. */
export function dateOf(day: Day): Date {
  return new Date(day * DAY_MS);
}

/** As 2027-01-31. */
export function writeDay(day: Day): string {
  return dateOf(day).toISOString().slice(0, 10);
}

/** Reads what `writeDay` writes, and gives null for anything else. */
export function readDay(text: string): Day | null {
  const day = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) / DAY_MS : Number.NaN;
  // Date.parse takes 30 February for a day in March.
  return Number.isInteger(day) && writeDay(day) === text ? day : null;
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: Day): number {
  return (dateOf(day).getUTCDay() + 6) % 7;
}
