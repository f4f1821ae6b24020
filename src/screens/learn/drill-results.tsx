import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ExerciseSession } from '../../play/exercises/exercise-session.ts';
import { changeProgress } from '../../play/exercises/progress.ts';
import { t as exercises } from '../../play/exercises/text.ts';
import { RESULTS_GUARD_MS } from '../../play/results/results.tsx';
import { go } from '../../shell/router.ts';
import { MAX_STARS, withStars } from '../../storage/learning-progress.ts';
import { formatTime } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { solvedOf, starsOf } from './sets.ts';
import { Stars } from './stars.tsx';
import { t } from './text.ts';

interface DrillResultsProps {
  session: ExerciseSession;
  title: string;
  /** The name under which its stars are stored. A drill without one earns none. */
  name?: string;
  /** More buttons. */
  children?: ComponentChildren;
}

export function DrillResults({ session, title, name, children }: DrillResultsProps) {
  const { set } = session;
  const results = session.results.value;
  const note = session.note.value;
  const stars = starsOf(set, results);
  useEffect(() => {
    if (name) changeProgress((progress) => withStars(progress, name, stars));
  }, [name, stars]);
  const solved = solvedOf(results);
  const time = results.reduce((sum, result) => sum + result.time, 0);
  const misses = results.reduce((sum, result) => sum + result.misses, 0);
  const figure = (stat: string, label: string, value: number, text = `${value}`) => (
    <div>
      <dt>{label}</dt>
      <dd data-stat={stat} data-value={value}>
        {text}
      </dd>
    </div>
  );
  return (
    <Overlay late>
      <Sheet class="learn-result" title={title} guardMs={RESULTS_GUARD_MS}>
        {note && <p>{exercises(note.miss)}</p>}
        {name && <Stars count={stars} />}
        <dl class="figures">
          {figure('solved', t('rounds'), solved, `${solved} / ${set.rounds}`)}
          {figure('time', common('time'), time, formatTime(time, 1))}
          {!set.endsOnMiss && figure('misses', t('misses'), misses)}
        </dl>
        {name && stars < MAX_STARS && (
          <p class="muted">{t(set.endsOnMiss ? 'survivalStars' : 'drillStars')}</p>
        )}
        <div class="actions">
          <Button action="restart" primary onClick={() => session.restart()}>
            {t('again')}
          </Button>
          {children}
          <Button action="back" back onClick={() => go('learn')}>
            {t('allDrills')}
          </Button>
        </div>
      </Sheet>
    </Overlay>
  );
}
