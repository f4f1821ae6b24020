import { useEffect } from 'preact/hooks';
import { LESSONS, type Lesson, type StepName } from '../../coach/lessons/index.ts';
import { PLAY_ACTIONS } from '../../input/index.ts';
import { ControlKey } from '../../play/exercises/control-keys.tsx';
import type { ExerciseSession } from '../../play/exercises/exercise-session.ts';
import { ExerciseView } from '../../play/exercises/exercise-view.tsx';
import { changeProgress } from '../../play/exercises/progress.ts';
import { useExercises } from '../../play/exercises/use-exercises.ts';
import { WellPicture } from '../../play/exercises/well-picture.tsx';
import { RESULTS_GUARD_MS } from '../../play/results/results.tsx';
import type { PlayEnv } from '../../shell/play-env.ts';
import { go } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { withLesson } from '../../storage/learning-progress.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { GesturesNote } from './gestures-note.tsx';
import { lessonPicture } from './pictures.ts';
import { lessonSet } from './sets.ts';
import { t as steps } from './steps/text.ts';
import { t } from './text.ts';

/** Leaves each `{action}` of a text in place. */
const KEPT = Object.fromEntries(PLAY_ACTIONS.map((action) => [action, `{${action}}`]));

/** What a step says, with the player's own control in place of each action. */
function StepText({ shell, name }: { shell: PlayEnv; name: StepName }) {
  const parts = steps(name, KEPT).split(/(\{\w+\})/);
  return (
    <p data-step={name} aria-live="polite">
      {parts.map((part, n) => {
        const action = PLAY_ACTIONS.find((each) => KEPT[each] === part);
        return action ? <ControlKey key={n} shell={shell} action={action} /> : part;
      })}
    </p>
  );
}

function Finished({ session, lesson }: { session: ExerciseSession; lesson: Lesson }) {
  useEffect(() => changeProgress((progress) => withLesson(progress, lesson.name)), [lesson]);
  const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
  return (
    <Overlay late>
      <Sheet class="learn-result" title={t('lessonFinished')} guardMs={RESULTS_GUARD_MS}>
        {next ? (
          <div class="learn-next">
            <WellPicture drawing={lessonPicture(next)} />
            <p>
              <span class="muted">{t('upNext')}</span>
              <strong>{t(`lesson_${next.name}`)}</strong>
            </p>
          </div>
        ) : (
          <p>{t('courseFinished')}</p>
        )}
        <div class="actions">
          <Button action="next" primary onClick={() => go(`learn/${next?.name ?? 'drills'}`)}>
            {t(next ? 'nextLesson' : 'drills')}
          </Button>
          <Button action="play" onClick={() => go(lesson.chapter === 'battle' ? 'versus/new' : 'marathon')}>
            {t('playGame')}
          </Button>
          <Button action="restart" onClick={() => session.restart()}>
            {t('again')}
          </Button>
          <Button action="back" back onClick={() => go('learn')}>
            {t('allLessons')}
          </Button>
        </div>
      </Sheet>
    </Overlay>
  );
}

export function LessonScreen({ shell, lesson }: { shell: Shell; lesson: Lesson }) {
  const session = useExercises(shell, () => lessonSet(lesson));
  const about = (
    <>
      <StepText shell={shell} name={lesson.steps[session.round.value].name} />
      {lesson.chapter === 'finesse' && <GesturesNote shell={shell} />}
    </>
  );
  return (
    <ExerciseView session={session} title={t(`lesson_${lesson.name}`)} about={about}>
      {session.phase.value === 'over' && <Finished session={session} lesson={lesson} />}
    </ExerciseView>
  );
}
