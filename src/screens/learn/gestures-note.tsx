import type { PlayEnv } from '../../shell/play-env.ts';
import { t } from './text.ts';

/** A drag counts as a press for each column, so finesse cannot be learned with gestures alone. */
export function GesturesNote({ shell: { device, preferences } }: { shell: PlayEnv }) {
  const onlyGestures = device.value === 'touch' && preferences.current.value.general.touch === 'gestures';
  return onlyGestures ? <p class="muted">{t('needsButtons')}</p> : null;
}
