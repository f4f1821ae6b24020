import { language } from './text/table.ts';

const grouped = new Intl.NumberFormat('en');

export function formatCount(value: number): string {
  return grouped.format(value);
}

export function formatDate(date: number): string {
  return new Date(date).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
}

/** `1:05.250`, with `digits` places after the seconds. */
export function formatTime(ms: number, digits = 3): string {
  const seconds = Math.floor(ms / 1000);
  const fraction =
    digits > 0
      ? `.${String(Math.floor(ms % 1000))
          .padStart(3, '0')
          .slice(0, digits)}`
      : '';
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}${fraction}`;
}

/** A difference in time, such as `−0.42`. */
export function formatGap(ms: number): string {
  return `${ms > 0 ? '+' : '−'}${(Math.abs(ms) / 1000).toFixed(2)}`;
}

/** The figure that a mode is ranked by. */
export function formatMark(
  rankedBy: string | null,
  { time, score }: { time: number; score: number },
): string {
  return rankedBy === 'time' ? formatTime(time) : formatCount(score);
}
