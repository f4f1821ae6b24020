import { type DailyPuzzle, type Day, isOnTime, localDay, writeDay } from '../../coach/puzzles/index.ts';
import { pageCoach } from '../../play/coach.ts';
import type { ExerciseSession } from '../../play/exercises/exercise-session.ts';
import { ExerciseView } from '../../play/exercises/exercise-view.tsx';
import { useExercises } from '../../play/exercises/use-exercises.ts';
import { puzzleHistory } from '../../play/puzzles/page-history.ts';
import { go } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { Button } from '../../ui/widgets.tsx';
import { Calendar, fullDate } from './calendar.tsx';
import { PuzzleSet } from './puzzle-set.ts';
import { SolvedSheet } from './solved-sheet.tsx';
import { t } from './text.ts';

/** Today if it is unsolved, or else the nearest unsolved day before it. */
function nextUnsolved(): Day {
  let day = localDay();
  while (puzzleHistory.resultOf(day).solved) day--;
  return day;
}

function Streak() {
  const { current, best } = puzzleHistory.streaks;
  return (
    <div class="puzzle-streak">
      <strong data-stat="streak" data-value={current}>
        {current}
      </strong>
      <p>
        {t('daysInARow', { count: current })}
        <small>{t('bestStreak', { count: best })}</small>
      </p>
    </div>
  );
}

function DailyResult({ day, session }: { day: Day; session: ExerciseSession }) {
  const next = nextUnsolved();
  const { solved, helped } = puzzleHistory.resultOf(day);
  // A day that was missed can be caught up with for some hours.
  const counts = isOnTime(next, new Date());
  const onward = (
    <Button action="next-puzzle" primary onClick={() => go(`puzzle/${writeDay(next)}`)}>
      {t(next === localDay() ? 'today' : 'earlier')}
    </Button>
  );
  return (
    <SolvedSheet session={session} path={`puzzle/${writeDay(day)}`} onward={onward}>
      <p>{t(solved === 'late' ? 'late' : helped ? 'helped' : 'unaided', { date: fullDate(day) })}</p>
      <Streak />
      <Calendar day={day} weeks={4} />
      <p class="muted">{counts ? t('stillCounts', { date: fullDate(next) }) : t('comeBack')}</p>
    </SolvedSheet>
  );
}

export function Daily({ shell, day, puzzle }: { shell: Shell; day: Day; puzzle: DailyPuzzle }) {
  const makeSet = () => {
    const set = new PuzzleSet(puzzle, pageCoach(), {
      onHelped: () => puzzleHistory.noteHelped(day),
      onSolved: () => puzzleHistory.noteSolved(day),
    });
    void set.prove(puzzle.solution);
    return set;
  };
  const session = useExercises(shell, makeSet, writeDay(day));
  const { current } = puzzleHistory.streaks;
  const about = (
    <>
      <p class="puzzle-date">
        <time dateTime={writeDay(day)}>{fullDate(day)}</time>
        {current > 0 && <em class="badge">{t('streak', { count: current })}</em>}
      </p>
      <Calendar day={day} weeks={1} passive />
      <p class="puzzle-advice">{t(`${puzzle.goal.name}Advice`)}</p>
    </>
  );
  return (
    <ExerciseView session={session} title={t('daily')} about={about}>
      {session.phase.value === 'over' && <DailyResult day={day} session={session} />}
    </ExerciseView>
  );
}
