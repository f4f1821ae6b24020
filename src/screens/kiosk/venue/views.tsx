import './venue.css';
import { CubePicture } from '../../../ui/cube-picture.tsx';
import { Row, Toggle } from '../../../ui/fields.tsx';
import { Button } from '../../../ui/widgets.tsx';
import { QrCode } from '../../online/qr-code.tsx';
import type { Card } from '../views/cards.tsx';
import type { PageProps } from '../views/operator-pages.tsx';
import { t } from './text.ts';
import type { VenueLink } from './venue-link.ts';

const TWO_CABINETS = 'LLL.JJJ L.L.J.J LLL.JJJ L.OOO.J LLL.JJJ';

/** Names the cabinet at which somebody waits for a rival, if there is one. */
const challengeText = ({ challenges }: VenueLink) =>
  challenges.value.length > 0 && t('challenges', { name: challenges.value[0].cabinet });

export function challengeCard(venue: VenueLink): Card {
  const waiting = challengeText(venue);
  return {
    id: 'challenge',
    name: t(waiting ? 'accept' : 'challenge'),
    about: waiting || t('challengeAbout'),
    picture: TWO_CABINETS,
    best: venue.challenges.value.at(0)?.cabinet,
  };
}

export function ChallengeBanner({ venue, step }: { venue: VenueLink; step: { betweenGames?: boolean } }) {
  const text = step.betweenGames && challengeText(venue);
  return text ? (
    <p class="kiosk-challenge" role="status">
      {text}
    </p>
  ) : null;
}

export function WaitingPage({ seconds, onCancel }: { seconds: number; onCancel(): void }) {
  return (
    <div class="kiosk-page">
      <section class="kiosk-body">
        <h1 class="kiosk-heading large">{t('waiting')}</h1>
        <div class="kiosk-waiting kiosk-glass">
          <CubePicture rows={TWO_CABINETS} />
          <b role="timer">{seconds}</b>
        </div>
        <p class="kiosk-about">{t('waitingAbout')}</p>
      </section>
      <button type="button" class="kiosk-help" tabIndex={-1} data-action="cancel" onClick={onCancel}>
        {t('waitingHelp')}
      </button>
    </div>
  );
}

export function LinkTrouble() {
  return (
    <p class="kiosk-limit kiosk-glass" role="status">
      {t('linkTrouble')}
    </p>
  );
}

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
