import './venue.css';
import { QrCode } from '../../online/qr-code.tsx';
import { t } from './text.ts';
import type { VenueLink } from './venue-link.ts';

export function OtherInitials() {
  return (
    <p class="kiosk-refusal" role="alert">
      {t('otherInitials')}
    </p>
  );
}

export function TakeHome({ link, venue }: { link: string; venue: VenueLink }) {
  return (
    <figure class="kiosk-take-home" data-link={link}>
      <QrCode text={link} label={t('takeHome')} />
      <figcaption>
        <b>{t('takeHome')}</b>
        {venue.connection.value !== 'up' && <small>{t('takeHomeLater')}</small>}
      </figcaption>
    </figure>
  );
}
