import type { FinesseKey } from '../../game/index.ts';
import type { Bindings, PlayAction } from '../../input/index.ts';
import { hintLabel } from '../../ui/key-card.tsx';
import { t as common } from '../../ui/text/common.ts';
import { t } from './text.ts';

interface FinesseNoteProps {
  keys: readonly FinesseKey[];
  bindings: Bindings;
  device: 'keys' | 'pad';
}

export function FinesseNote({ keys, bindings, device }: FinesseNoteProps) {
  const label = (action: PlayAction) =>
    bindings[action][0] ? hintLabel(bindings[action][0], device, bindings) : common(action);
  const steps = keys.map((key) =>
    key === 'slideLeft' || key === 'slideRight'
      ? t('held', { key: label(key === 'slideLeft' ? 'left' : 'right') })
      : label(key),
  );
  return (
    <p class="finesse" role="status" data-finesse={keys.join(' ')}>
      <span>{t('finesse')}</span>
      {[...steps, label('hard')].map((step, n) => (
        <kbd key={n}>{step}</kbd>
      ))}
    </p>
  );
}
