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

interface LegendProps {
  game: keyof typeof ROWS;
  bindings: Bindings;
  device: 'keys' | 'pad';
}

/** The few controls that a passer-by needs. */
export function Legend({ game, bindings, device }: LegendProps) {
  return (
    <dl class="kiosk-legend" data-device={device}>
      {ROWS[game]().map(([name, actions]) => {
        const controls = actions.flatMap((action) => bindings[action].slice(0, 1));
        return (
          controls.length > 0 && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                {controls.map((control) => (
                  <kbd key={control}>{hintLabel(control, device, bindings)}</kbd>
                ))}
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
