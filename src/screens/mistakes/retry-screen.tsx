import { useEffect } from 'preact/hooks';
import { ExerciseView } from '../../play/exercises/exercise-view.tsx';
import { retryToPlay, type TakeOver } from '../../play/mistakes/retry.ts';
import { RESULTS_GUARD_MS } from '../../play/results/results.tsx';
import { useActivity } from '../../shell/activity.ts';
import { goBack, redirect, wasOpenedFromScreen } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import type { Shell } from '../../shell/shell.ts';
import { formatTime } from '../../ui/format.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { CardsView } from './cards-view.tsx';
import { TakeOverSession } from './take-over-session.ts';
import { t } from './text.ts';

function Outcome({ session }: { session: TakeOverSession }) {
  const attempt = session.attempt.value;
  if (!attempt) return null;
  const { game, standing } = attempt;
  const { lasted } = session.takeOver;
  const survived = standing.outcome === 'solved';
  return (
    <Overlay late>
      <Sheet class="cards-summary" title={t(survived ? 'survived' : 'toppedOut')} guardMs={RESULTS_GUARD_MS}>
        <p data-stat="time" data-value={game.time} data-outcome={standing.outcome}>
          <strong>{formatTime(game.time, 1)}</strong> {t('attackSent', { count: game.stats.attack })}
        </p>
        {lasted !== null && <p class="muted">{t('lastedBefore', { time: formatTime(lasted, 1) })}</p>}
        <div class="actions">
          <Button action="restart" primary={!survived} onClick={() => session.restart()}>
            {t('again')}
          </Button>
          <Button action="back" primary={survived} back onClick={() => session.leave()}>
            {t('backToReview')}
          </Button>
        </div>
      </Sheet>
    </Overlay>
  );
}

function TakeOverView({ shell, takeOver }: { shell: Shell; takeOver: TakeOver }) {
  const session = useActivity(shell, () => new TakeOverSession(shell, takeOver, () => goBack('replay')));
  const about = <p>{t('takeOverAbout', { time: formatTime(takeOver.from, 1) })}</p>;
  return (
    <ExerciseView session={session} title={t('takeOver')} about={about}>
      {session.phase.value === 'over' && <Outcome session={session} />}
    </ExerciseView>
  );
}

function NothingToRetry() {
  useEffect(() => (wasOpenedFromScreen() ? goBack('deck') : redirect('deck')), []);
  return null;
}

/** `#/retry` plays what a review has handed over. A reload goes back to the review. */
export function retryScreen(): Screen {
  const retry = retryToPlay();
  if (!retry) return NothingToRetry;
  return ({ shell }) =>
    'cards' in retry ? (
      <CardsView shell={shell} cards={retry.cards} />
    ) : (
      <TakeOverView shell={shell} takeOver={retry} />
    );
}
