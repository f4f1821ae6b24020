import { useEffect } from 'preact/hooks';
import { groupsOf, type OpenerName, stagesOf } from '../../coach/drills/index.ts';
import { createRandom } from '../../game/index.ts';
import { ExerciseView } from '../../play/exercises/exercise-view.tsx';
import { useExercises } from '../../play/exercises/use-exercises.ts';
import { WellPicture } from '../../play/exercises/well-picture.tsx';
import { randomSeed } from '../../play/setup.ts';
import { oneOf, readWith } from '../../shell/options.ts';
import { type Route, redirect } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { warn } from '../../ui/notices.tsx';
import { Button } from '../../ui/widgets.tsx';
import { DrillResults } from './drill-results.tsx';
import { isMirrored, openerSet, SIDES } from './sets.ts';
import { t } from './text.ts';

const OPTIONS = { side: oneOf(SIDES), guide: oneOf(['on', 'off']) };

/** The tallest drawing of any opener. */
const PICTURE_ROWS = 7;

/** The drawing of the stage that an objective belongs to. */
function drawingAt(name: OpenerName, mirror: boolean, objective: number): string {
  const drawings = stagesOf(name, mirror).flatMap((stage) => groupsOf(stage).map(() => stage.drawing));
  return drawings[Math.min(objective, drawings.length - 1)];
}

export function OpenerScreen({ shell, name, route }: { shell: Shell; name: OpenerName; route: Route }) {
  const { side = 'both', guide, errors } = readWith(OPTIONS, route.query);
  const guided = guide !== 'off';
  useEffect(() => {
    for (const error of errors) warn(error());
  }, []);
  const session = useExercises(shell, () =>
    openerSet(name, side, guided, createRandom(route.options.seed ?? randomSeed())),
  );
  const change = (option: string, value: string) => () => {
    const query = new URLSearchParams(route.query);
    query.set(option, value);
    redirect(`learn/${name}?${query}`);
  };
  const guideButton = (
    <Button action="guide" onClick={change('guide', guided ? 'off' : 'on')}>
      {t(guided ? 'fromMemory' : 'withGuide')}
    </Button>
  );
  const mirror = isMirrored(side, session.round.value);
  const title = t(`opener_${name}`);
  return (
    <ExerciseView
      session={session}
      title={mirror ? t('mirroredOpener', { name: title }) : title}
      hidesPlaces={!guided}
      about={
        <div class="opener-about">
          {guided && (
            <WellPicture
              drawing={drawingAt(name, mirror, session.standing.value?.objective ?? 0)}
              rows={PICTURE_ROWS}
            />
          )}
          <p>{t(`opener_${name}About`)}</p>
        </div>
      }
      buttons={
        <>
          {guideButton}
          <Button action="side" onClick={change('side', SIDES[(SIDES.indexOf(side) + 1) % SIDES.length])}>
            {t(`side_${side}`)}
          </Button>
        </>
      }
    >
      {session.phase.value === 'over' && (
        <DrillResults session={session} title={title} name={name}>
          {guideButton}
        </DrillResults>
      )}
    </ExerciseView>
  );
}
