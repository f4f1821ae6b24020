import { useState } from 'preact/hooks';
import { type FumenRound, fumenRounds, searchingGuide } from '../../coach/drills/index.ts';
import { readFumenPages } from '../../imports/fumen-pages.ts';
import { ExerciseView } from '../../play/exercises/exercise-view.tsx';
import { useExercises } from '../../play/exercises/use-exercises.ts';
import { go } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import type { Shell } from '../../shell/shell.ts';
import { Row, TextBox } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import { causeOf } from '../../ui/text/messages.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { DrillResults } from './drill-results.tsx';
import { t } from './text.ts';

/** The rounds of a pasted fumen, or the words that say why it has none. */
function readRounds(text: string): FumenRound[] | string {
  try {
    const rounds = fumenRounds(readFumenPages(text));
    return rounds.length > 0 ? rounds : t('nothingToPlace');
  } catch (error) {
    return t('badFumen', { cause: causeOf(error) });
  }
}

function PasteSheet({ given = '', refusal = '' }: { given?: string; refusal?: string }) {
  const [text, setText] = useState(given);
  const [error, setError] = useState(refusal);
  const start = () => {
    const rounds = readRounds(text);
    if (typeof rounds === 'string') setError(rounds);
    else go(`learn/fumen?${new URLSearchParams({ fumen: text })}`);
  };
  return (
    <Overlay>
      <Sheet class="learn-fumen" title={t('drill_fumen')} onClose={() => go('learn')}>
        <p>{t('drill_fumenAbout')}</p>
        <Row label={t('fumen')}>
          <TextBox label={t('fumen')} value={text} placeholder="v115@…" onInput={setText} onEnter={start} />
        </Row>
        {error && <p role="alert">{error}</p>}
        <div class="actions">
          <Button action="start" primary onClick={start}>
            {common('start')}
          </Button>
        </div>
      </Sheet>
    </Overlay>
  );
}

function FumenDrill({ shell, rounds }: { shell: Shell; rounds: FumenRound[] }) {
  const [marked, setMarked] = useState(true);
  const session = useExercises(shell, () => ({
    exit: 'learn',
    guide: searchingGuide,
    rounds: rounds.length,
    exerciseAt: (round) => rounds[round].exercise,
  }));
  const round = session.round.value;
  const comment = rounds[round].comments[session.standing.value?.objective ?? 0];
  const title = t('drill_fumen');
  const toggleMarks = () => {
    setMarked(!marked);
    if (session.phase.peek() === 'over') session.restart();
    else session.resume();
  };
  const marksButton = (
    <Button action="guide" onClick={toggleMarks}>
      {t(marked ? 'fromMemory' : 'withGuide')}
    </Button>
  );
  return (
    <ExerciseView
      session={session}
      title={title}
      about={comment && <p class="fumen-comment">{comment}</p>}
      hidesPlaces={!marked}
      buttons={
        <>
          {marksButton}
          {rounds.length > 1 && (
            <Button action="skip" onClick={() => session.openRound(round + 1)}>
              {t('skip')}
            </Button>
          )}
        </>
      }
    >
      {session.phase.value === 'over' && (
        <DrillResults session={session} title={title}>
          {marksButton}
        </DrillResults>
      )}
    </ExerciseView>
  );
}

/** Plays a link's fumen. Without one that can be played, it asks for one. */
export function fumenScreen(text: string | null): Screen {
  if (text === null) return () => <PasteSheet />;
  const rounds = readRounds(text);
  if (typeof rounds === 'string') return () => <PasteSheet given={text} refusal={rounds} />;
  return ({ shell }) => <FumenDrill shell={shell} rounds={rounds} />;
}
