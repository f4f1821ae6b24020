import type { Standing } from '../../net/events/index.ts';
import type { Labels } from './labels.ts';
import { t } from './text.ts';

/** `rows` may be a page of the standings. */
export function Standings({ labels, rows = labels.view.standings }: { labels: Labels; rows?: Standing[] }) {
  const { phase, settings } = labels.view;
  // In an elimination, whoever can still win has no rank yet.
  const isRanked = ({ playing }: Standing) => !playing || settings.format === 'round-robin';
  return (
    <table class="table event-standings">
      <thead>
        <tr>
          <th>{t('rank')}</th>
          <th class="text">{t('player')}</th>
          <th>{t('matchesWon')}</th>
          <th>{t('roundsWon')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { seed, out } = labels.entrant(row.entrant) ?? {};
          return (
            <tr
              key={row.entrant}
              data-rank={row.rank}
              data-medal={phase === 'finished' ? row.rank : undefined}
            >
              <th>{isRanked(row) ? row.rank : <small>{t('stillIn')}</small>}</th>
              <td class="text">
                <bdi>{row.name}</bdi>{' '}
                <small class="muted">{out ? t(`ending_${out}`) : seed && t('seed', { seed })}</small>
              </td>
              <td>
                {row.wins}–{row.losses}
              </td>
              <td>
                {row.roundsWon}–{row.roundsLost}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
