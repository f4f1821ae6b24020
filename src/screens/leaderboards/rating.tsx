import './rating.css';
import { SETTLING_OPPONENTS, type ShownRating } from '../../net/index.ts';
import { t } from './text.ts';

/** A provisional rating has a question mark. */
export function ratingText({ rating, provisional }: Pick<ShownRating, 'rating' | 'provisional'>): string {
  return provisional ? `${rating}?` : `${rating}`;
}

/** A mark for each settled opponent that a provisional rating needs, lit for those that it has met. */
export function Settling({ settledOpponents }: Pick<ShownRating, 'settledOpponents'>) {
  const label = t('settling', { met: settledOpponents, of: SETTLING_OPPONENTS });
  return (
    <span class="settling" role="img" aria-label={label} title={label}>
      {Array.from({ length: SETTLING_OPPONENTS }, (_, n) => (
        <i key={n} class={n < settledOpponents ? 'met' : undefined} />
      ))}
    </span>
  );
}
