import './puzzle.css';
import { currentDays, localDay, PuzzleError, readDay, readPuzzleQuery } from '../../coach/puzzles/index.ts';
import { FormatError } from '../../game/index.ts';
import { pageCoach } from '../../play/coach.ts';
import { faultText } from '../../play/puzzles/words.ts';
import { go, type Route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { t as common } from '../../ui/text/common.ts';
import { causeOf } from '../../ui/text/messages.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { fullDate } from './calendar.tsx';
import { Daily } from './daily.tsx';
import { SharedPuzzle, TodayButton } from './shared.tsx';
import { t } from './text.ts';

/** A link with any of these is a shared puzzle, even if the others were cut off. */
const LINK_OPTIONS = ['goal', 'pieces', 'position'];

function refusalScreen(cause: () => string): Screen {
  return () => (
    <Overlay>
      <Sheet title={t('cannotOpen')}>
        <p role="alert">{cause()}</p>
        <div class="actions">
          <TodayButton />
          <Button action="menu" back onClick={() => go('')}>
            {common('menu')}
          </Button>
        </div>
      </Sheet>
    </Overlay>
  );
}

function linkFault(error: unknown): string {
  if (error instanceof PuzzleError) return faultText(error.fault, error.value);
  const damaged = error instanceof FormatError && ['empty', 'truncated', 'altered'].includes(error.fault);
  return damaged ? t('damaged') : causeOf(error);
}

function sharedScreen(query: URLSearchParams): Screen {
  try {
    const puzzle = readPuzzleQuery(query);
    return ({ shell }) => <SharedPuzzle shell={shell} puzzle={puzzle} />;
  } catch (error) {
    return refusalScreen(() => linkFault(error));
  }
}

/** Today's puzzle, the one of the date in the route, or the one in the link's options. */
export async function puzzleScreen({ argument, query }: Route): Promise<Screen> {
  if (LINK_OPTIONS.some((name) => query.has(name))) return sharedScreen(query);
  const day = argument ? readDay(argument) : localDay();
  if (day === null) return refusalScreen(() => t('badDate', { text: argument.slice(0, 40) }));
  if (day > currentDays(new Date()).last) return refusalScreen(() => t('tooEarly', { date: fullDate(day) }));
  const puzzle = await pageCoach().dailyPuzzle(day);
  return ({ shell }) => <Daily shell={shell} day={day} puzzle={puzzle} />;
}
