import type { DrillName } from '../../coach/drills/index.ts';
import { createRandom } from '../../game/index.ts';
import { ExerciseView } from '../../play/exercises/exercise-view.tsx';
import { useExercises } from '../../play/exercises/use-exercises.ts';
import { randomSeed } from '../../play/setup.ts';
import type { Route } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { DrillResults } from './drill-results.tsx';
import { GesturesNote } from './gestures-note.tsx';
import { drillSet } from './sets.ts';
import { t } from './text.ts';

export function DrillScreen({ shell, name, route }: { shell: Shell; name: DrillName; route: Route }) {
  const session = useExercises(shell, () => drillSet(name, createRandom(route.options.seed ?? randomSeed())));
  const title = t(`drill_${name}`);
  const percent = session.attempt.value?.exercise.returnPercent ?? 0;
  const about = (
    <>
      <p>{t(`drill_${name}About`, { percent })}</p>
      {name === 'finesse' && <GesturesNote shell={shell} />}
    </>
  );
  return (
    <ExerciseView session={session} title={title} about={about}>
      {session.phase.value === 'over' && <DrillResults session={session} title={title} name={name} />}
    </ExerciseView>
  );
}
