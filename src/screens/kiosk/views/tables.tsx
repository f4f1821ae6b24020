import type { KioskMode } from '../../../net/arcade/modes.ts';
import { isRace, type Score, TABLE_ROWS, type Tables } from '../../../net/arcade/scores.ts';
import { formatCount, formatTime } from '../../../ui/format.ts';
import { t as common } from '../../../ui/text/common.ts';
import { t } from '../text.ts';

export function formatScore(mode: KioskMode, mark: number): string {
  return isRace(mode) ? formatTime(mark, 2) : formatCount(mark);
}

interface TablesProps {
  mode: KioskMode;
  tables: Tables;
  /** The ids of the scores to light up. */
  fresh?: number[];
}

export function ScoreTables({ mode, tables, fresh = [] }: TablesProps) {
  const row = (score: Score | undefined, n: number) => (
    <tr key={n} class={!score ? 'vacant' : fresh.includes(score.id) ? 'fresh' : ''}>
      <th>{n + 1}</th>
      <td>{score?.name ?? '· · ·'}</td>
      <td data-value={score?.mark}>{score && formatScore(mode, score.mark)}</td>
    </tr>
  );
  return (
    <div class="kiosk-tables">
      {(['today', 'allTime'] as const).map((span) => (
        <div key={span} class="kiosk-glass">
          <table data-table={span}>
            <caption>{t(span)}</caption>
            <tbody>{Array.from({ length: TABLE_ROWS }, (_, n) => row(tables[span].at(n), n))}</tbody>
          </table>
        </div>
      ))}
    </div>
  );
}

export function ScoreSlide({ mode, tables }: TablesProps) {
  return (
    <section class="kiosk-body">
      <h2 class="kiosk-heading">{t(isRace(mode) ? 'bestTimes' : 'highScores', { mode: common(mode) })}</h2>
      <ScoreTables mode={mode} tables={tables} />
    </section>
  );
}
