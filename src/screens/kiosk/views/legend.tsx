import type { Action, Bindings } from '../../../input/index.ts';
import { hintLabel } from '../../../ui/key-card.tsx';
import { t } from '../../../ui/text/common.ts';
import { t as jump } from '../../jump/text.ts';
import { t as kiosk } from '../text.ts';

const ROWS: Record<'wells' | 'jump', () => [name: string, actions: Action[]][]> = {
  wells: () => [
    [t('move'), ['left', 'right']],
    [kiosk('rotate'), ['ccw', 'cw']],
    [t('soft'), ['soft']],
    [t('hard'), ['hard']],
    [t('hold'), ['hold']],
  ],
  jump: () => [
    [jump('steer'), ['left', 'right']],
    [jump('shoot'), ['ccw', 'cw']],
  ],
};

interface Controls {
  bindings: Bindings;
  device: 'keys' | 'pad';
}

/** The first control of each action. */
export function FirstControls({ actions, bindings, device }: Controls & { actions: readonly Action[] }) {
  const controls = actions.flatMap((action) => bindings[action].slice(0, 1));
  return (
    <>
      {controls.map((control) => (
        <kbd key={control}>{hintLabel(control, device, bindings)}</kbd>
      ))}
    </>
  );
}

/** The few controls that a passer-by needs. */
export function Legend({ game, ...controls }: Controls & { game: keyof typeof ROWS }) {
  const bound = ROWS[game]().filter(([, actions]) => actions.some((action) => controls.bindings[action][0]));
  return (
    <dl class="kiosk-legend" data-device={controls.device}>
      {bound.map(([name, actions]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <FirstControls actions={actions} {...controls} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
