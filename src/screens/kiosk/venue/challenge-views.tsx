import './venue.css';
import { CubePicture } from '../../../ui/cube-picture.tsx';
import type { Card } from '../views/cards.tsx';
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
