import './leaderboards.css';
import type { Verdict } from '../../net/index.ts';
import { formatCount } from '../../ui/format.ts';
import { t, unrankedText } from './text.ts';

const PERIODS = ['all', 'week', 'today'] as const;

export function RankedBadge({ ranked }: { ranked: boolean }) {
  return (
    <p class="ranked-badge" data-ranked={String(ranked)}>
      {t(ranked ? 'ranked' : 'unranked')}
    </p>
  );
}

/** What the server made of a finished run. Null until it has said. */
export function VerdictLine({ verdict }: { verdict: Verdict | null }) {
  if (!verdict) return <p class="verdict muted">{t('verifying')}</p>;
  if ('unranked' in verdict) {
    return (
      <p class="verdict" role="alert" data-verdict={verdict.unranked}>
        <strong>{t('unranked')}</strong> <span>{unrankedText(verdict.unranked)}</span>
      </p>
    );
  }
  const places = PERIODS.flatMap((period) => {
    const rank = verdict.ranks[period];
    if (rank === undefined) return [];
    return (
      <span key={period} data-stat={`rank-${period}`} data-value={rank}>
        {t(period)} <b>#{formatCount(rank)}</b>
      </span>
    );
  });
  return (
    <p class="verdict" role="status" data-verdict="verified">
      <strong>{t('verified')}</strong> {places.length > 0 ? places : <span>{t('noBetter')}</span>}
    </p>
  );
}
