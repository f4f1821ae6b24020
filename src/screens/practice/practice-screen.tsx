import './practice.css';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isTyping } from '../../input/index.ts';
import { Corner, PlayedWells } from '../../play/chrome.tsx';
import { handedOverSetup } from '../../play/handover.ts';
import { PauseButton } from '../../play/session-view.tsx';
import { positionFrom, setupFor } from '../../play/setup.ts';
import { useActivity } from '../../shell/activity.ts';
import { go, type Route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { Toggle } from '../../ui/fields.tsx';
import { warn } from '../../ui/notices.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button } from '../../ui/widgets.tsx';
import { FinesseNote } from './finesse-note.tsx';
import { PaintSurface } from './paint-surface.tsx';
import { PracticeSession } from './practice-session.ts';
import { t } from './text.ts';
import { Tools } from './tools.tsx';

type PartProps = { session: PracticeSession };

function Fault({ session }: PartProps) {
  const { preferences, device } = session.shell;
  const held = device.value === 'pad' ? 'pad' : 'keys';
  const keys = session.fault.value;
  return (
    keys && <FinesseNote keys={keys} device={held} bindings={preferences.current.value.controls.solo[held]} />
  );
}

/** Start, or Resume: a pause covers nothing, since it is the time to study and to paint. */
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
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (
        !(event.ctrlKey || event.metaKey) ||
        event.defaultPrevented ||
        isTyping(event.target) ||
        (key !== 'z' && key !== 'y')
      )
        return;
      event.preventDefault();
      session.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [session]);
}

function Practice({ session }: PartProps) {
  const { shell, presenter } = session;
  const [toolsOpen, setToolsOpen] = useState(false);
  const [touchPaints, setTouchPaints] = useState(true);
  const touch = shell.device.value === 'touch';
  const phase = session.phase.value;
  const paints = !touch || touchPaints;
  useUndoKeys(session);
  const paint: Parameters<typeof PaintSurface>[0]['onPaint'] = (x, y, cell, fresh) => {
    const refusal = session.paint(x, y, cell, fresh);
    if (refusal) warn(t(refusal));
  };
  const over = () => (
    <>
      {paints && <PaintSurface cellAt={(x, y) => session.run.game.well.cells[y][x]} onPaint={paint} />}
      <Fault session={session} />
      {(phase === 'lobby' || phase === 'paused') && <StartButton session={session} />}
    </>
  );
  return (
    <div class="practice">
      <div class="play">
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
            {touch && <Toggle label={t('paint')} value={touchPaints} onChange={setTouchPaints} />}
            <Tools session={session} />
          </div>
          <div class="actions">
            <Button action="restart" onClick={() => session.restart()}>
              {common('restart')}
            </Button>
            <Button action="menu" back onClick={() => go('')}>
              {common('menu')}
            </Button>
          </div>
        </div>
      </aside>
    </div>
  );
}

export async function practiceScreen(route: Route): Promise<Screen> {
  const position = await positionFrom(route);
  const moment = route.argument === 'moment' ? handedOverSetup() : undefined;
  return function PracticeScreen({ shell }) {
    const session = useActivity(shell, () => {
      const setup = moment ?? setupFor('practice', shell.preferences.current.peek(), route.options, position);
      return new PracticeSession(
        shell,
        setup,
        route.options.seed !== undefined || Boolean(setup.position?.queue),
      );
    });
    return <Practice session={session} />;
  };
}
