import './books.css';
import { useState } from 'preact/hooks';
import { type BookRow, byDay, byMode, lastDays, sumOf } from '../../../net/arcade/books.ts';
import { writeBooks } from '../../../net/arcade/books-csv.ts';
import { Choice, Row } from '../../../ui/fields.tsx';
import { formatCount } from '../../../ui/format.ts';
import { Button } from '../../../ui/widgets.tsx';
import { exportFile } from '../export-file.ts';
import { gameName } from '../games/game.ts';
import { t } from '../text.ts';

/** The days that are charted. */
const CHART_DAYS = 14;
const PERIODS = ['week', 'month', 'all'] as const;
const PERIOD_DAYS = { week: 7, month: 30 };
const MODE_COLUMNS = ['plays', 'continues', 'refunds', 'spent'] as const;

function formatPlayTime(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  return minutes < 60
    ? t('minutesSeconds', { minutes, seconds: Math.floor(ms / 1000) % 60 })
    : t('hoursMinutes', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** Coins and plays, as a pair of bars for each day. The days of the chosen period are lit. */
function Chart({ books, days, lit }: { books: BookRow[]; days: string[]; lit(day: string): boolean }) {
  const bars = byDay(books, days.toReversed());
  const most = Math.max(1, ...bars.flatMap(({ coins, plays }) => [coins, plays]));
  return (
    <div class="kiosk-chart" aria-hidden>
      {bars.map(({ day, coins, plays }) => (
        <div key={day} class={lit(day) ? 'lit' : ''}>
          <i data-count="coins" style={{ '--share': coins / most }} />
          <i data-count="plays" style={{ '--share': plays / most }} />
          <small>{Number(day.slice(-2))}</small>
        </div>
      ))}
    </div>
  );
}

function ModeTable({ rows }: { rows: BookRow[] }) {
  const modes = byMode(rows);
  if (modes.length === 0) return <p class="help">{t('noPlays')}</p>;
  return (
    <table class="kiosk-books">
      <thead>
        <tr>
          <td />
          {[...MODE_COLUMNS, 'playMs' as const].map((count) => (
            <th key={count}>{t(`books_${count}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {modes.map((row) => (
          <tr key={row.mode} data-mode={row.mode}>
            <th>{gameName(row.mode)}</th>
            {MODE_COLUMNS.map((count) => (
              <td key={count}>{formatCount(row[count])}</td>
            ))}
            <td>{formatPlayTime(row.playMs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BooksPage({ books }: { books: BookRow[] }) {
  const days = lastDays(CHART_DAYS);
  /** One of `PERIODS`, or a day. */
  const [chosen, setChosen] = useState(days[0]);
  const period = PERIODS.find((name) => name === chosen);
  const chosenDays = period === 'all' ? null : period ? lastDays(PERIOD_DAYS[period]) : [chosen];
  const includes = (day: string) => chosenDays?.includes(day) ?? true;
  const rows = books.filter(({ day }) => includes(day));
  const total = sumOf(rows);
  const nameOf = (choice: string) => {
    const name = PERIODS.find((each) => each === choice);
    return name ? t(`period_${name}`) : choice === days[0] ? t('today') : choice;
  };
  return (
    <>
      <Choice
        label={t('period')}
        value={chosen}
        choices={[...days.toReversed(), ...PERIODS]}
        nameOf={nameOf}
        onChange={setChosen}
      />
      <dl class="kiosk-totals">
        {(['coins', 'plays', 'playMs', 'service'] as const).map((count) => (
          <div key={count} data-count={count}>
            <dt>{t(`books_${count}`)}</dt>
            <dd data-value={total[count]}>
              {(count === 'playMs' ? formatPlayTime : formatCount)(total[count])}
            </dd>
          </div>
        ))}
      </dl>
      <Chart books={books} days={days} lit={includes} />
      <ModeTable rows={rows} />
      <Row label={t('exportBooksWhat')}>
        <Button action="export-books" once onClick={() => exportFile('books', 'csv', writeBooks(books))}>
          {t('export')}
        </Button>
      </Row>
    </>
  );
}
