import type { ComponentChildren } from 'preact';
import type { ExerciseSession } from '../../play/exercises/exercise-session.ts';
import { RESULTS_GUARD_MS } from '../../play/results/results.tsx';
import { MenuButton } from '../../play/session-view.tsx';
import { linkTo } from '../../shell/router.ts';
import { copyText } from '../../ui/files.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { t } from './text.ts';

interface SolvedSheetProps {
  session: ExerciseSession;
  /** The route of the puzzle's link. */
  path: string;
  /** The button that leads to another puzzle. */
  onward: ComponentChildren;
  children: ComponentChildren;
}

export function SolvedSheet({ session, path, onward, children }: SolvedSheetProps) {
  return (
    <Overlay late>
      <Sheet class="puzzle-solved" title={t('solved')} guardMs={RESULTS_GUARD_MS}>
        <div class="scrolls">{children}</div>
        <div class="actions">
          {onward}
          <Button action="share-puzzle" onClick={() => copyText(linkTo(path))}>
            {t('copyLink')}
          </Button>
          <Button action="restart" onClick={() => session.restart()}>
            {t('again')}
          </Button>
          <MenuButton />
        </div>
      </Sheet>
    </Overlay>
  );
}
