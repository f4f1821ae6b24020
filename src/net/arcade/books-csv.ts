import { stringify } from 'csv-stringify/browser/esm/sync';
import type { BookRow } from './books.ts';

const COLUMNS = [
  'day',
  'mode',
  'coins',
  'service_credits',
  'credits_spent',
  'plays',
  'continues',
  'refunds',
  'play_seconds',
];

/** One line for each day and mode, oldest first. Rows that name their cabinet add a first column for it. */
export function writeBooks(rows: readonly (BookRow & { cabinet?: string })[]): string {
  const lines = rows
    .toSorted((a, b) => a.day.localeCompare(b.day) || (a.mode ?? '').localeCompare(b.mode ?? ''))
    .map((row) => ({
      ...row,
      service_credits: row.service,
      credits_spent: row.spent,
      play_seconds: Math.round(row.playMs / 1000),
    }));
  const columns = rows.some(({ cabinet }) => cabinet !== undefined) ? ['cabinet', ...COLUMNS] : COLUMNS;
  // Without the byte order mark, Excel misreads a cabinet's Chinese name.
  return stringify(lines, { columns, header: true, bom: true, escape_formulas: true });
}
