import type { FinesseKey } from '../../game/index.ts';
import { MoveKeys } from '../../play/exercises/control-keys.tsx';
import type { PlayEnv } from '../../shell/play-env.ts';
import { t } from './text.ts';

export function FinesseNote({ shell, keys }: { shell: PlayEnv; keys: readonly FinesseKey[] }) {
  return (
    <p class="finesse" role="status" data-finesse={keys.join(' ')}>
      <span>{t('finesse')}</span>
      <MoveKeys shell={shell} moves={[...keys, 'hard']} />
    </p>
  );
}
