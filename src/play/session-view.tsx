import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { go } from '../shell/router.ts';
import type { ProfileName } from '../storage/index.ts';
import { t } from '../ui/text/common.ts';
import { Button, IconButton, Overlay, Sheet } from '../ui/widgets.tsx';
import { Controls, Corner, PlayedWells } from './chrome.tsx';
import type { Countdown } from './countdown.ts';
import { CountdownNumber } from './countdown-view.tsx';
import type { LocalSession } from './local-session.ts';
import type { WellBinding } from './presenter.ts';
import type { WellSession } from './well-session.ts';

export function MenuButton() {
  return (
    <Button action="menu" onClick={() => go('')}>
      {t('menu')}
    </Button>
  );
}

export function CountdownView({ countdown }: { countdown: Countdown }) {
  return <CountdownNumber count={countdown.shown.value} />;
}

interface CountedWellsProps extends Pick<WellSession, 'shell' | 'presenter'> {
  /** A game's own figures, which are placed relative to the well. */
  hud?: ComponentChildren;
}

/** Wells in play, with the countdown over each large one. */
export function CountedWells({ shell, presenter, hud }: CountedWellsProps) {
  const over = ({ near }: WellBinding) =>
    near && (
      <>
        {hud}
        <CountdownView countdown={presenter.countdown} />
      </>
    );
  return <PlayedWells shell={shell} presenter={presenter} over={over} />;
}

export function PauseButton({ session }: { session: LocalSession }) {
  return <IconButton action="pause" icon="pause" label={t('pause')} onClick={() => session.pause()} />;
}

interface PauseSheetProps {
  session: LocalSession;
  /** A game's own buttons. */
  buttons?: ComponentChildren;
  /** What a game that is no match tells the player before a restart or leaving. */
  warning?: string;
  children: ComponentChildren;
}

export function PauseSheet({ session, buttons, warning, children }: PauseSheetProps) {
  const question = session.question.value;
  return (
    <Overlay>
      <Sheet class="pause" title={t(question && !warning ? `${question}Question` : 'paused')}>
        {question && <p>{warning ?? t('matchIsLost')}</p>}
        <div class="actions">
          <Button action="resume" primary back onClick={() => session.resume()}>
            {t('resume')}
          </Button>
          <Button action="restart" onClick={() => session.restart()}>
            {t('restart')}
          </Button>
          {buttons}
          <MenuButton />
        </div>
        <div class="scrolls">{children}</div>
      </Sheet>
    </Overlay>
  );
}

/** Profiles whose keys this visit has shown through a whole countdown. */
const introduced = signal<ProfileName[]>([]);

interface SessionViewProps
  extends Pick<CountedWellsProps, 'hud'>,
    Pick<PauseSheetProps, 'buttons' | 'warning'> {
  session: WellSession;
  profiles?: ProfileName[];
  children?: ComponentChildren;
}

/** The wells of a session, with its countdown and its pause. */
export function SessionView({ session, profiles = ['solo'], hud, children, ...pause }: SessionViewProps) {
  const { shell, presenter } = session;
  const phase = session.phase.value;
  const unknown = profiles.filter((profile) => !introduced.value.includes(profile));
  useEffect(() => {
    if (phase === 'playing' && unknown.length > 0) introduced.value = [...introduced.peek(), ...unknown];
  });
  return (
    <div class="play">
      <CountedWells shell={shell} presenter={presenter} hud={hud} />
      {phase === 'countdown' &&
        unknown.map((profile) => (
          <aside key={profile} class={`first-keys ${profile}`} aria-label={t('keys')}>
            <Controls shell={shell} profile={profile} />
          </aside>
        ))}
      <Corner>{session.live && <PauseButton session={session} />}</Corner>
      {phase === 'paused' && (
        <PauseSheet session={session} {...pause}>
          {profiles.map((profile) => (
            <Controls key={profile} shell={shell} profile={profile} extras={profiles.length === 1} />
          ))}
        </PauseSheet>
      )}
      {children}
    </div>
  );
}
