import type { Action, Press, Profile } from '../../input/index.ts';
import { hintLabel, type KeyRow, KeyRows } from '../../ui/key-card.tsx';
import { t as common } from '../../ui/text/common.ts';
import { type OnTouch, TouchButton } from '../../ui/touch-controls.tsx';
import { t } from './text.ts';

interface ControlsProps {
  profile: Profile;
  device: Press['device'];
  /** Adds the keys that are not for playing. */
  extras?: boolean;
}

export function JumpControls({ profile, device, extras }: ControlsProps) {
  if (device === 'touch') return <p class="muted">{t('touchHelp')}</p>;
  const label = (action: Action) =>
    profile[device][action].slice(0, 1).map((control) => hintLabel(control, device, profile[device]));
  const keys = device === 'keys';
  const rows: KeyRow[] = [
    [t('steer'), [...label('left'), ...label('right'), ...(keys ? [t('mouse')] : [])]],
    [t('shoot'), keys ? [...label('hard'), t('click')] : [...label('ccw'), ...label('cw')]],
  ];
  if (extras)
    for (const action of ['pause', 'restart', 'menu'] as const) rows.push([common(action), label(action)]);
  if (extras && keys) rows.push([common('themeKeys'), ['1–0']]);
  return <KeyRows rows={rows} />;
}

export function JumpTouchButtons({ onTouch }: { onTouch: OnTouch }) {
  return (
    <div class="touch-buttons">
      <div>
        <TouchButton action="left" icon="left" label={common('left')} onTouch={onTouch} />
        <TouchButton action="right" icon="right" label={common('right')} onTouch={onTouch} />
      </div>
      <TouchButton action="hard" icon="shoot" label={t('shoot')} onTouch={onTouch} />
    </div>
  );
}
