import './next-step.css';
import { countHoles } from '../../../coach/exercises/judge.ts';
import type { Game } from '../../../game/index.ts';
import { go } from '../../../shell/router.ts';
import { Button } from '../../../ui/widgets.tsx';
import { changeProgress, progress } from '../../exercises/progress.ts';
import { adviceFor, isBeginners } from './advice.ts';
import { t } from './text.ts';

/** Whether a game's results show only its main figures, and a next step in place of the rest. */
export function showsShortResults(game: Game): boolean {
  return !progress.value.allFigures && isBeginners(game);
}

export function NextStep({ game }: { game: Game }) {
  const advice = adviceFor(game, progress.value.lessons);
  const showAll = () => {
    changeProgress((stored) => ({ ...stored, allFigures: true }));
    // This button is about to go, and a pad needs something with the focus.
    document.querySelector<HTMLElement>('.results .primary')?.focus();
  };
  return (
    <section class="next-step" data-advice={advice}>
      <h2>{t('nextStep')}</h2>
      <p>{t(`advice_${advice}`, { holes: countHoles(game.well), faults: game.stats.faults })}</p>
      <div class="actions">
        <Button action="next-step" onClick={() => go(`learn/${advice}`)}>
          {t(advice === 'drills' ? 'openDrills' : 'takeLesson')}
        </Button>
        <Button action="all-figures" onClick={showAll}>
          {t('allFigures')}
        </Button>
      </div>
    </section>
  );
}
