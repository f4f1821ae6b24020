import { type Action, type Bindings, keyLabel, padDirection, padLabel } from '../input/index.ts';
import { padButtonName } from './pad-names.ts';
import { t } from './text/common.ts';

/** A key by what is printed on it, and a pad's control by its number. */
export function controlLabel(control: string, device: 'keys' | 'pad'): string {
  if (device === 'pad') return padLabel(control);
  return control === 'Space' ? t('space') : keyLabel(control);
}

const ARROWS = { left: '←', right: '→', down: '↓', up: '↑' };

/** The label that tells a player what to press. A pad's directions show as arrows, however it reports them. */
export function hintLabel(control: string, device: 'keys' | 'pad', bindings: Bindings): string {
  const isDirection = device === 'pad' && /^(axis|hat|button1[2-5]$)/.test(control);
  const direction = isDirection && padDirection(control, bindings, control.startsWith('axis'));
  return direction ? ARROWS[direction] : (padButtonName(control) ?? controlLabel(control, device));
}

const SHOWN: Action[] = ['soft', 'hard', 'ccw', 'cw', 'ccw180', 'cw180', 'hold', 'pause', 'restart', 'menu'];

interface KeyCardProps {
  bindings: Bindings;
  device?: 'keys' | 'pad';
  /** Adds the keys that work everywhere. */
  extras?: boolean;
}

export function KeyCard({ bindings, device = 'keys', extras }: KeyCardProps) {
  const labels = (action: Action, max: number) =>
    bindings[action].slice(0, max).map((control) => hintLabel(control, device, bindings));
  const rows: KeyRow[] = [
    [t('move'), [...labels('left', 1), ...labels('right', 1)]],
    ...SHOWN.map((action): [string, string[]] => [t(action), labels(action, device === 'pad' ? 1 : 2)]),
  ];
  if (extras) rows.push([t('themeKeys'), ['1–0']], [t('fullscreen'), [keyLabel('KeyF')]]);
  return <KeyRows rows={rows} />;
}

export type KeyRow = [name: string, keys: string[]];

export function KeyRows({ rows }: { rows: KeyRow[] }) {
  return (
    <dl class="key-card">
      {rows
        .filter(([, keys]) => keys.length > 0)
        .map(([name, keys]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
    </dl>
  );
}
