import './credits.css';
import type { KioskControl } from '../steps/step.ts';
import { t } from '../text.ts';

type Payment = Pick<KioskControl, 'till' | 'price'>;

/** The count in its corner. In free play it shows only if a coin has gone in all the same. */
export function Credits({ kiosk: { till, price } }: { kiosk: Payment }) {
  const credits = till.credits.value;
  return (
    <p class="kiosk-credits" role="status" hidden={price === 0 && credits === 0}>
      <i key={credits} class={credits > 0 ? 'kiosk-coin new' : 'kiosk-coin'} />
      <span>{t('credits')}</span>
      <b data-stat="credits" data-value={credits}>
        {credits}
      </b>
      {price !== 1 && <small>{price === 0 ? t('freePlay') : t('priceShort', { price })}</small>}
    </p>
  );
}

/** What a player must still insert, or null if the credits pay for a game. */
export function coinsWanted({ till, price }: Payment): string | null {
  const credits = till.credits.value;
  if (credits >= price) return null;
  return t(credits === 0 ? 'insertCoins' : 'insertMore', { count: price - credits });
}
