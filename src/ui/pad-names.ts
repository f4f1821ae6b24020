import { signal } from '@preact/signals';

/** Whether the pad that was last pressed has a layout that the browser does not know. Its controls go by number. */
export const padIsRaw = signal(false);

/** The standard layout's buttons from 0, as an Xbox pad names them. */
const BUTTON_NAMES = 'A B X Y LB RB LT RT Select Start L3 R3'.split(' ');

export function padButtonName(control: string): string | undefined {
  return padIsRaw.value ? undefined : BUTTON_NAMES.find((_, n) => control === `button${n}`);
}
