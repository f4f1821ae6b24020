import type { ComponentChildren } from 'preact';
import type { PlayAction } from '../input/index.ts';
import type { PlayEnv } from '../shell/play-env.ts';
import { toggleFullscreen } from '../shell/shortcuts.ts';
import type { ProfileName } from '../storage/index.ts';
import { KeyCard } from '../ui/key-card.tsx';
import { t } from '../ui/text/common.ts';
import { GestureSurface, TouchButtons } from '../ui/touch-controls.tsx';
import { IconButton } from '../ui/widgets.tsx';
import type { Presenter } from './presenter.ts';
import { Wells } from './wells/wells.tsx';

// The pieces that every screen with a game on it puts around its wells.

export function Corner({ children }: { children?: ComponentChildren }) {
  return (
    <div class="corner">
      {children}
      {document.fullscreenEnabled && (
        <IconButton
          action="fullscreen"
          icon="fullscreen"
          label={t('fullscreen')}
          onClick={toggleFullscreen}
        />
      )}
    </div>
  );
}

/** The controls of whichever device the player is using. */
export function Controls({
  shell,
  profile = 'solo',
  extras,
  online,
}: {
  shell: PlayEnv;
  profile?: ProfileName;
  extras?: boolean;
  /** An online round has no pause and no restart. */
  online?: boolean;
}) {
  const device = shell.device.value;
  const { controls, general } = shell.preferences.current.value;
  if (device === 'touch') return general.touch === 'buttons' ? null : <p class="muted">{t('touchHelp')}</p>;
  const bindings = { ...controls[profile][device], ...(online && { pause: [], restart: [] }) };
  return <KeyCard bindings={bindings} device={device} extras={extras && device === 'keys'} />;
}

type TouchWellsProps = Parameters<typeof Wells>[0] & {
  shell: PlayEnv;
  presenter: Presenter;
  gestures?: boolean;
  /** The touch button that a hint asks for. */
  asked?: PlayAction;
};

/** The wells, and the touch controls for a player who is using them. */
export function PlayedWells({ shell, gestures = true, asked, ...wells }: TouchWellsProps) {
  const touch = shell.device.value === 'touch' ? shell.preferences.current.value.general.touch : null;
  const onTouch = (control: PlayAction, down: boolean, time: number) =>
    shell.handlePress({ device: 'touch', pad: 0, control, down, time });
  const cell = wells.presenter.placed.value[0]?.box.cell ?? 0;
  return (
    <>
      <Wells {...wells}>
        {touch && touch !== 'buttons' && gestures && <GestureSurface onTouch={onTouch} cell={cell} />}
      </Wells>
      {touch && touch !== 'gestures' && (
        <TouchButtons
          layout={shell.preferences.current.value.general.touchLayout}
          selected={asked}
          onTouch={onTouch}
        />
      )}
    </>
  );
}
