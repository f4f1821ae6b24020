import type { Action, Bindings } from '../../../input/index.ts';
import { FirstControls } from './legend.tsx';

interface TipProps {
  actions: readonly Action[];
  bindings: Bindings;
  device: 'keys' | 'pad';
  children: string;
}

export function Tip({ children, ...controls }: TipProps) {
  return (
    <p class="kiosk-tip kiosk-glass" role="status" data-device={controls.device}>
      <span>
        <FirstControls {...controls} />
      </span>
      {children}
    </p>
  );
}
