import type { CoursePresenter } from '../../play/journey/course-presenter.ts';
import { t as journey } from '../../play/journey/text.ts';
import { WorldBadge } from '../../play/journey/world-badge.tsx';
import { ReplayButtons } from '../../play/replays/buttons.tsx';
import { GameFigures, RESULTS_GUARD_MS } from '../../play/results/results.tsx';
import { t as results } from '../../play/results/text.ts';
import { MenuButton } from '../../play/session-view.tsx';
import { worldName } from '../../play/world-name.ts';
import { go } from '../../shell/router.ts';
import { formatCount } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import type { SoloResult } from '../solo/solo-session.ts';
import { addressOf } from './addresses.ts';
import type { JourneySession } from './journey-session.ts';
import { t } from './text.ts';

export function MapButton({ session }: { session: JourneySession }) {
  const open = () => {
    session.mapOpen.value = true;
  };
  return (
    <Button action="map" onClick={open}>
      {t('map')}
    </Button>
  );
}

/** The words over the fireworks. The button takes no focus, since the player may still be dropping pieces. */
export function Finale({ course }: { course: CoursePresenter }) {
  return (
    <div class="journey-finale" data-layer>
      <h1>{journey('complete')}</h1>
      <Button action="skip" back onClick={() => course.endFinale()}>
        {t('showResults')}
      </Button>
    </div>
  );
}

interface ResultsProps {
  session: JourneySession;
  course: CoursePresenter;
  result: SoloResult;
}

export function JourneyResults({ session, course, result }: ResultsProps) {
  const { game, end, ranked, best, isBest } = result;
  const { difficulty, stage } = session.startPoint;
  const { visits, grades } = course;
  const finished = end === 'goal';
  const goesOn = !finished && grades.length > 0;
  const notes = [
    journey(difficulty),
    game.rescuesUsed > 0 && journey('rescuesLeft', { count: game.rescuesUsed }),
    !ranked && (stage > 0 ? t('partOnly') : results('unranked')),
    ranked && best && `${common('best')} ${formatCount(best.score)}`,
  ];
  return (
    <Overlay late>
      <Sheet class="results" title={finished ? journey('complete') : results(end)} guardMs={RESULTS_GUARD_MS}>
        <div class="scrolls">
          <div class="headline" data-reason={end}>
            <strong>{formatCount(game.score)}</strong>
            {isBest && <em class="badge">{results('newBest')}</em>}
            <p>{notes.filter(Boolean).join(' · ')}</p>
          </div>
          <ol class="journey-grades">
            {visits.map(({ world }, n) => (
              <li key={world} data-reached={n <= grades.length}>
                <WorldBadge world={world} grade={grades[n]} />
              </li>
            ))}
          </ol>
          <GameFigures game={game} lockTimes={result.lockTimes} />
        </div>
        <div class="actions">
          {goesOn && (
            <Button
              action="go-on"
              primary
              onClick={() => go(addressOf({ difficulty, stage: stage + grades.length }))}
            >
              {t('goOnFrom', { world: worldName(visits[grades.length].world) })}
            </Button>
          )}
          <Button action="restart" primary={!goesOn} onClick={() => session.restart()}>
            {results('again')}
          </Button>
          <MapButton session={session} />
          <ReplayButtons replay={result.replay} />
          <MenuButton />
        </div>
      </Sheet>
    </Overlay>
  );
}
