import './control-keys.css';
import type { ComponentChildren } from 'preact';
import type { Move } from '../../game/index.ts';
import { type PlayAction, TOUCH_BUTTONS } from '../../input/index.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import { Icon } from '../../ui/icon.tsx';
import { hintLabel } from '../../ui/key-card.tsx';
import { t as common } from '../../ui/text/common.ts';
import { t } from './text.ts';

interface ControlKeyProps {
  shell: PlayEnv;
  action: PlayAction;
  /** Tells the player to keep it down. */
  held?: boolean;
}

/** The key, pad button or touch control that does an action, on the device that the player is using. */
export function ControlKey({ shell: { device, preferences }, action, held }: ControlKeyProps) {
  const { controls, general } = preferences.current.value;
  const cap = (label: ComponentChildren, canBeHeld = true) => (
    <kbd data-control={action}>
      {held && canBeHeld && <small>{t('keepDown')} </small>}
      {label}
    </kbd>
  );
  if (device.value !== 'touch') {
    const bindings = controls.solo[device.value];
    const control = bindings[action].at(0);
    return cap(control ? hintLabel(control, device.value, bindings) : common(action));
  }
  const button = general.touch !== 'gestures' && TOUCH_BUTTONS.find((name) => name === action);
  if (!button) return cap(t(`${action}Gesture`), false);
  return cap(
    <span role="img" aria-label={common(action)}>
      <Icon name={button} />
    </span>,
  );
}

const isHeld = (move: Move) => move === 'slideLeft' || move === 'slideRight' || move === 'sonic';
const HELD = { slideLeft: 'left', slideRight: 'right', sonic: 'soft' } as const;

/** The control that makes a move. */
export function controlFor(move: Move): PlayAction {
  return isHeld(move) ? HELD[move] : move;
}

/** The controls that make these moves, in order. */
export function MoveKeys({ shell, moves }: { shell: PlayEnv; moves: readonly Move[] }) {
  return (
    <span class="move-keys" data-moves={moves.join(' ')}>
      {moves.map((move, n) => (
        <ControlKey key={n} shell={shell} action={controlFor(move)} held={isHeld(move)} />
      ))}
    </span>
  );
}
