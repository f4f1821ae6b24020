import './practice.css';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { listenToShortcuts } from '../../input/index.ts';
import { Corner, PlayedWells } from '../../play/chrome.tsx';
import { PauseButton } from '../../play/session-view.tsx';
import { useActivity } from '../../shell/activity.ts';
import { go } from '../../shell/router.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { warn } from '../../ui/notices.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button } from '../../ui/widgets.tsx';
import { ClearNote } from './clear-note.tsx';
import { FinesseNote } from './finesse-note.tsx';
import { FumenPager } from './fumen-pager.tsx';
import { openingState, storePractice } from './opening.ts';
import { PaintSurface } from './paint-surface.tsx';
import { PracticeSession } from './practice-session.ts';
import { ShareSheet } from './share-sheet.tsx';
import { t } from './text.ts';
import { Tools } from './tools.tsx';

type PartProps = { session: PracticeSession };

function Fault({ session }: PartProps) {
  const keys = session.fault.value;
  return keys && <FinesseNote shell={session.shell} keys={keys} />;
}

function Clear({ session }: PartProps) {
  return session.findsClears.value && <ClearNote finding={session.finder.finding.value} />;
}

/** Start or Resume. Practice has no pause sheet, because a paused player wants to see the well and paint it. */
function StartButton({ session }: PartProps) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.querySelector('button')?.focus(), []);
  const { started } = session;
  return (
    <div ref={holder} class="practice-start">
      <Button
        action={started ? 'resume' : 'start'}
        primary
        onClick={() => (started ? session.resume() : session.play())}
      >
        {common(started ? 'resume' : 'start')}
      </Button>
    </div>
  );
}

function useUndoKeys(session: PracticeSession): void {
  useEffect(
    () =>
      listenToShortcuts((letter, shift) => {
        if (letter !== 'z' && letter !== 'y') return false;
        session.travel(letter === 'y' || shift ? 'redo' : 'undo');
        return true;
      }),
    [session],
  );
}

function Practice({ session }: PartProps) {
  const { shell, presenter } = session;
  const [toolsOpen, setToolsOpen] = useState(false);
  const touch = shell.device.value === 'touch';
  const phase = session.phase.value;
  // While the piece falls, a finger steers it. It paints before Start and in a pause.
  const paints = !touch || !session.live;
  useUndoKeys(session);
  const paint: Parameters<typeof PaintSurface>[0]['onPaint'] = (x, y, cell, fresh) => {
    const refusal = session.paint(x, y, cell, fresh);
    if (refusal) warn(t(refusal));
  };
  const over = () => (
    <>
      {paints && <PaintSurface cellAt={(x, y) => session.run.game.well.cells[y][x]} onPaint={paint} />}
      <Fault session={session} />
      <Clear session={session} />
      {(phase === 'lobby' || phase === 'paused') && <StartButton session={session} />}
    </>
  );
  return (
    // A drag must not turn the camera, since painting needs the well square to the screen.
    <div class="practice" data-own-pointer>
      <div class="play">
        <FumenPager session={session} />
        <PlayedWells shell={shell} presenter={presenter} over={over} gestures={session.live} />
        <Corner>
          <span class="tools-button">
            <Button action="tools" onClick={() => setToolsOpen(!toolsOpen)}>
              {t('tools')}
            </Button>
          </span>
          {session.live && <PauseButton session={session} />}
        </Corner>
      </div>
      <aside class={toolsOpen ? 'practice-tools open' : 'practice-tools'} aria-label={t('tools')}>
        <div class="sheet">
          <h1>{common('practice')}</h1>
          <div class="scrolls">
            <Tools session={session} />
          </div>
          <div class="actions">
            <Button action="restart" onClick={() => session.restart()}>
              {common('restart')}
            </Button>
            <Button action="reset" onClick={() => session.reset()}>
              {t('reset')}
            </Button>
            <Button action="menu" back onClick={() => go('')}>
              {common('menu')}
            </Button>
          </div>
        </div>
      </aside>
      {session.sharing.value && (
        <ShareSheet
          game={session.run.game}
          onClose={() => {
            session.sharing.value = false;
          }}
        />
      )}
    </div>
  );
}

export function PracticeScreen({ shell, route }: ScreenProps) {
  const session = useActivity(
    shell,
    () => new PracticeSession(shell, openingState(route, shell.preferences.current.peek()), storePractice),
  );
  return <Practice session={session} />;
}
