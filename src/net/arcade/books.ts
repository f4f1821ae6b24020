import * as v from 'valibot';
import { wholeNumber } from '../../game/index.ts';
import { KIOSK_GAMES, type KioskGameName } from './modes.ts';

/**
 * `coins` came through the slot, and `service` counts the credits that the service button gave. `spent` is the credits
 * that plays and continues took, less those given back. `refunds` counts the plays and continues that a fault ended.
 */
const BOOK_COUNTS = ['coins', 'service', 'spent', 'plays', 'continues', 'refunds', 'playMs'] as const;
export type BookCounts = Record<(typeof BOOK_COUNTS)[number], number>;

/** The totals of one day and mode. A coin goes in before a mode is chosen, so it counts in the day's row without one. */
export const BookRowSchema = v.object({
  /** By the cabinet's own midnight. */
  day: v.pipe(v.string(), v.isoDate()),
  mode: v.nullable(v.picklist(KIOSK_GAMES)),
  ...v.entriesFromList(BOOK_COUNTS, wholeNumber(0)),
});
export type BookRow = v.InferOutput<typeof BookRowSchema>;

/** The local day on which `date` falls, such as 2026-05-31. */
export function dayOf(date: number): string {
  return new Date(date - new Date(date).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function sumOf(rows: readonly Partial<BookCounts>[]): BookCounts {
  const sum = { coins: 0, service: 0, spent: 0, plays: 0, continues: 0, refunds: 0, playMs: 0 };
  for (const row of rows) for (const count of BOOK_COUNTS) sum[count] += row[count] ?? 0;
  return sum;
}

/** The day of `date` and the days before it, the latest first. */
export function lastDays(count: number, date = Date.now()): string[] {
  const today = new Date(date).getDate();
  // A day is not always 24 hours long, so they are counted on the calendar.
  return Array.from({ length: count }, (_, n) => dayOf(new Date(date).setDate(today - n)));
}

/** The totals of each of these days. */
export function byDay(rows: readonly BookRow[], days: readonly string[]): (BookCounts & { day: string })[] {
  return days.map((day) => ({ day, ...sumOf(rows.filter((row) => row.day === day)) }));
}

/** The totals of each mode that has been played, the most played first. */
export function byMode(rows: readonly BookRow[]): (BookCounts & { mode: KioskGameName })[] {
  return KIOSK_GAMES.map((mode) => ({ mode, ...sumOf(rows.filter((row) => row.mode === mode)) }))
    .filter(({ plays, continues }) => plays + continues > 0)
    .sort((a, b) => b.plays - a.plays);
}
