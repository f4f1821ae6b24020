import { MAX_STARS } from '../../storage/learning-progress.ts';
import { t } from './text.ts';

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={t('stars', { count })} data-stat="stars" data-value={count}>
      {Array.from({ length: MAX_STARS }, (_, n) => (
        <svg key={n} viewBox="0 0 24 24" class={n < count ? 'earned' : undefined} aria-hidden="true">
          <path d="M12 2l3 6.6 7.2.8-5.4 4.9 1.5 7.1-6.3-3.6-6.3 3.6 1.5-7.1L1.8 9.4 9 8.6z" />
        </svg>
      ))}
    </span>
  );
}
