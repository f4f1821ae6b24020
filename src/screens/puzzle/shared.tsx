import { useEffect, useState } from 'preact/hooks';
import { MAX_PREVIEWS, openingRequest, type Puzzle, writePuzzleQuery } from '../../coach/puzzles/index.ts';
import { packSetup } from '../../game/index.ts';
import { pageCoach } from '../../play/coach.ts';
import { ExerciseView } from '../../play/exercises/exercise-view.tsx';
import { useExercises } from '../../play/exercises/use-exercises.ts';
import { t as puzzles } from '../../play/puzzles/text.ts';
import { verdictOf } from '../../play/puzzles/words.ts';
import { go } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { warn } from '../../ui/notices.tsx';
import { Button } from '../../ui/widgets.tsx';
import { PuzzleSet } from './puzzle-set.ts';
import { SolvedSheet } from './solved-sheet.tsx';
import { t } from './text.ts';

export function TodayButton() {
  return (
    <Button action="next-puzzle" primary onClick={() => go('puzzle')}>
      {t('today')}
    </Button>
  );
}

/** All the pieces of a puzzle that has more than the previews can show. */
function Pieces({ puzzle }: { puzzle: Puzzle }) {
  return (
    <p class="puzzle-pieces">
      {openingRequest(puzzle).queue.map((type, n) => (
        <b key={n} style={{ '--tint': `var(--piece-${type})` }}>
          {type}
        </b>
      ))}
    </p>
  );
}

export function SharedPuzzle({ shell, puzzle }: { shell: Shell; puzzle: Puzzle }) {
  const [set] = useState(() => new PuzzleSet(puzzle, pageCoach()));
  const session = useExercises(shell, () => set);
  useEffect(() => void set.prove().catch(() => warn(puzzles('noCoach'))), [set]);
  const { position, rules, seed, goal } = puzzle;
  const about = (
    <>
      <p role="status" data-solvable={set.proof.value ? String(set.hints === 'asked') : undefined}>
        {verdictOf(set.proof.value)}
      </p>
      {goal.pieces > MAX_PREVIEWS && <Pieces puzzle={puzzle} />}
    </>
  );
  const practise = (
    <Button
      action="practise"
      onClick={() =>
        go(`practice?position=${packSetup({ mode: 'practice', rules, seed, position, gravity: false })}`)
      }
    >
      {t('practise')}
    </Button>
  );
  const result = session.results.value.at(-1);
  return (
    <ExerciseView session={session} title={t('shared')} about={about} buttons={practise}>
      {session.phase.value === 'over' && result && (
        <SolvedSheet session={session} path={`puzzle?${writePuzzleQuery(puzzle)}`} onward={<TodayButton />}>
          <p>{t(result.helped ? 'tookHelped' : 'took', { count: result.pieces })}</p>
        </SolvedSheet>
      )}
    </ExerciseView>
  );
}
