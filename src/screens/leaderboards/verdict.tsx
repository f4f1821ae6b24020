import './leaderboards.css';
import type { Verdict } from '../../net/index.ts';
import { formatCount } from '../../ui/format.ts';
import { t, unrankedText } from './text.ts';

const LONGEST_PERIOD_FIRST = ['all', 'week', 'today'] as const;

export function RankedBadge({ ranked }: { ranked: boolean }) {
  return (
    <p class="ranked-badge" data-ranked={String(ranked)}>
      {t(ranked ? 'ranked' : 'unranked')}
    </p>
  );
}

/** A verdict in one line, for a run that is no longer on screen. */
export function verdictText(verdict: Verdict): string {
  if ('unconfirmed' in verdict) return `${t('unconfirmed')} · ${t('stillAsking')}`;
  if ('unranked' in verdict) return `${t('unranked')} · ${unrankedText(verdict.unranked)}`;
  const best = LONGEST_PERIOD_FIRST.find((period) => period in verdict.ranks);
  return `${t('counted')} ${best ? `${t(best)} #${formatCount(verdict.ranks[best] ?? 0)}` : t('noBetter')}`;
}

/** What the server made of a finished run. `verdict` is null until it has answered. */
export function VerdictLine({ verdict }: { verdict: Verdict | null }) {
  if (!verdict) return <p class="verdict muted">{t('verifying')}</p>;
  if ('unconfirmed' in verdict) {
    return (
      <p class="verdict" role="status" data-verdict="unconfirmed">
        <strong>{t('unconfirmed')}</strong> <span>{t('stillAsking')}</span>
      </p>
    );
  }
  if ('unranked' in verdict) {
    return (
      <p class="verdict" role="alert" data-verdict={verdict.unranked}>
        <strong>{t('unranked')}</strong> <span>{unrankedText(verdict.unranked)}</span>
      </p>
    );
  }
  const places = LONGEST_PERIOD_FIRST.flatMap((period) => {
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
