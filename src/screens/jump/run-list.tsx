import { useState } from 'preact/hooks';
import { t as replay } from '../../play/replays/text.ts';
import { highestFirst, idOf, type StoredRun } from '../../storage/jump-runs.ts';
import { Choice } from '../../ui/fields.tsx';
import { formatCount, formatDate, formatTime } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { IconButton, Overlay, Sheet } from '../../ui/widgets.tsx';
import { t } from './text.ts';

const ORDERS = ['latest', 'highest'] as const;

interface RunListProps {
  /** Newest first. */
  runs: StoredRun[];
  onWatch(recording: string): void;
  onClose(): void;
}

export function RunList({ runs, onWatch, onClose }: RunListProps) {
  const [order, setOrder] = useState<(typeof ORDERS)[number]>('latest');
  const highest = highestFirst(runs);
  const row = ({ recording, ...run }: StoredRun, isBest: boolean) => (
    <>
      <td class="text">{formatDate(run.date)}</td>
      <td>
        {isBest && <em class="badge">{common('best')}</em>} <b>{formatCount(run.score)}</b>
      </td>
      <td>{formatTime(run.time, 0)}</td>
      <td>
        {recording !== null && (
          <IconButton
            action="watch-run"
            icon="play"
            label={replay('watch')}
            onClick={() => onWatch(recording)}
          />
        )}
      </td>
    </>
  );
  return (
    <Overlay>
      <Sheet class="jump-runs" title={t('runs')} onClose={onClose}>
        {runs.length === 0 ? (
          <p class="muted">{t('noRuns')}</p>
        ) : (
          <>
            <Choice
              label={t('order')}
              value={order}
              choices={ORDERS}
              nameOf={(name) => t(name)}
              onChange={setOrder}
            />
            <div class="scrolls">
              <table class="table">
                <thead>
                  <tr>
                    <th>{replay('date')}</th>
                    <th>{t('height')}</th>
                    <th>{common('time')}</th>
                    <td />
                  </tr>
                </thead>
                <tbody>
                  {(order === 'latest' ? runs : highest).map((run) => (
                    <tr key={idOf(run)}>{row(run, run === highest[0])}</tr>
                  ))}
                </tbody>
              </table>
            </div>
          </>
        )}
      </Sheet>
    </Overlay>
  );
}
