import { kindOf, type LockEvent } from '../../game/index.ts';
import { t } from '../../ui/text/common.ts';
import type { PanelModel } from './panel-model.ts';

function spinName({ piece, spin }: LockEvent): string {
  if (piece.type !== 'T') return t('pieceSpin', { piece: piece.type });
  return t(spin === 'mini' ? 'spinMini' : 'spin');
}

/** Names the last clear beside the well. Only a perfect clear is written across the well, which is then empty. */
export function Captions({ panel }: { panel: PanelModel }) {
  if (!panel.caption.value) return null;
  const { lock, serial } = panel.caption.value;
  const plain = kindOf({ spin: 'none', lines: lock.lines });
  const spin = lock.spin === 'none' ? null : spinName(lock);
  return (
    <div key={serial} class="captions" data-caption={kindOf(lock) ?? 'spin'}>
      <div class="caption">
        {lock.backToBack && <span class="caption-streak">{t('backToBack')}</span>}
        {spin && <span class="caption-spin">{spin}</span>}
        {plain && <strong>{t(plain)}</strong>}
      </div>
      {lock.perfect && <div class="caption-perfect">{t('perfect')}</div>}
    </div>
  );
}
