import {
  currentDays,
  type Day,
  dateOf,
  isOnTime,
  localDay,
  weekdayOf,
  writeDay,
} from '../../coach/puzzles/index.ts';
import { puzzleHistory } from '../../play/puzzles/page-history.ts';
import { language } from '../../ui/text/table.ts';
import { t } from './text.ts';

const DAYS_A_WEEK = 7;

function formatDay(day: Day, parts: Intl.DateTimeFormatOptions): string {
  return dateOf(day).toLocaleDateString(language.value, { ...parts, timeZone: 'UTC' });
}

export const fullDate = (day: Day) => formatDay(day, { weekday: 'long', month: 'long', day: 'numeric' });

function markOf(day: Day) {
  const { solved, helped } = puzzleHistory.resultOf(day);
  if (solved) return solved === 'late' ? 'late' : helped ? 'helped' : 'unaided';
  return isOnTime(day, new Date()) ? 'open' : 'missed';
}

interface CalendarProps {
  /** The day whose puzzle is showing. */
  day: Day;
  weeks: number;
  /** Makes keys and pads skip its links, because they are steering a piece. */
  passive?: boolean;
}

/** The weeks up to today's, or up to an older day's, with a cube for each day that opens its puzzle. */
export function Calendar({ day: shown, weeks, passive }: CalendarProps) {
  const today = Math.min(Math.max(localDay(), shown), currentDays(new Date()).last);
  const sundayAfter = (day: Day) => day - weekdayOf(day) + DAYS_A_WEEK - 1;
  const length = weeks * DAYS_A_WEEK;
  const last = sundayAfter(sundayAfter(today) - shown < length ? today : shown);
  const days = Array.from({ length }, (_, n) => last - length + 1 + n);
  return (
    <nav class="puzzle-calendar" aria-label={t(passive ? 'week' : 'calendar')}>
      {days.slice(0, DAYS_A_WEEK).map((day) => (
        <small key={day} aria-hidden="true">
          {formatDay(day, { weekday: 'narrow' })}
        </small>
      ))}
      {days.map((day) => {
        const number = dateOf(day).getUTCDate();
        if (day > today) return <span key={day} aria-hidden="true" />;
        const label = t(markOf(day), { date: fullDate(day) });
        return (
          <a
            key={day}
            href={`#/puzzle/${writeDay(day)}`}
            title={label}
            aria-label={label}
            aria-current={day === shown ? 'date' : undefined}
            data-mark={markOf(day)}
            data-skip={passive || undefined}
          >
            {number}
          </a>
        );
      })}
    </nav>
  );
}
