import type { ComponentChildren } from 'preact';
import type { PlayAction } from '../../input/index.ts';
import { t } from '../../ui/text/common.ts';
import { JumpControls, JumpTouchButtons } from './controls.tsx';
import { Field } from './field.tsx';
import type { JumpSession } from './jump-session.ts';
import { PointerSurface } from './pointer-surface.tsx';

interface JumpPlayProps {
  session: JumpSession;
  /** Nobody steers, as in a recording. */
  watching?: boolean;
  /** Lists the keys for pause, restart, the menu and the themes too. */
  extras?: boolean;
  children?: ComponentChildren;
}

/** A session's field and score, with its pointer and touch controls. It fills the screen. */
export function JumpPlay({ session, watching, extras, children }: JumpPlayProps) {
  const { shell, presenter } = session;
  const profile = watching ? undefined : session.options.profile;
  const device = shell.device.value;
  const touch = device === 'touch' ? shell.preferences.current.value.general.touch : null;
  const onTouch = (control: PlayAction, down: boolean, time: number) =>
    shell.handlePress({ device: 'touch', pad: 0, control, down, time });
  return (
    <div class="play">
      {profile && touch !== 'buttons' && <PointerSurface listener={session} />}
      <Field model={presenter} onPlace={session.place}>
        {profile && touch !== 'buttons' && (
          <aside class="jump-help" aria-label={t('keys')}>
            <JumpControls profile={profile} device={device} extras={extras} />
          </aside>
        )}
      </Field>
      {profile && touch && touch !== 'gestures' && <JumpTouchButtons onTouch={onTouch} />}
      {children}
    </div>
  );
}
