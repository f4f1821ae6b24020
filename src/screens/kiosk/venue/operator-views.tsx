import { Row, Toggle } from '../../../ui/fields.tsx';
import { Button } from '../../../ui/widgets.tsx';
import type { PageProps } from '../views/operator-pages.tsx';
import { t } from './text.ts';
import type { VenueLink } from './venue-link.ts';

export function FilterRow({ settings, change }: PageProps) {
  return (
    <Toggle
      label={t('filterInitials')}
      hint={t('filterInitialsHint')}
      value={settings.filterInitials}
      onChange={(filterInitials) => change({ filterInitials })}
    />
  );
}

export function SharedScoresNote({ venue }: { venue: VenueLink }) {
  return venue.name.value === null ? null : <p class="help">{t('sharedScores')}</p>;
}

/** The page of the operator's menu. */
export function VenuePage({ venue, onPair }: { venue: VenueLink; onPair(): void }) {
  const [name, connection, queued] = [venue.name.value, venue.connection.value, venue.queue.length.value];
  const isPaired = name !== null;
  return (
    <>
      <ul class="kiosk-checks" data-venue={isPaired ? connection : 'alone'}>
        <li class={!isPaired || connection === 'up' ? 'good' : ''}>
          {isPaired ? t(`link_${connection}`, { name }) : t('alone')}
        </li>
        {(isPaired || queued > 0) && (
          <li class={queued === 0 ? 'good' : ''}>{t('queued', { count: queued })}</li>
        )}
      </ul>
      <Row
        label={t('pairWhat')}
        hint={t('pairHint', { page: `${location.host}${location.pathname}#/operator` })}
      >
        <Button action="pair" onClick={onPair}>
          {t('enterCode')}
        </Button>
      </Row>
      {isPaired && (
        <Row label={t('leaveWhat')} hint={t('leaveHint')}>
          <Button action="unpair" onClick={() => venue.leave()}>
            {t('leave')}
          </Button>
        </Row>
      )}
    </>
  );
}
