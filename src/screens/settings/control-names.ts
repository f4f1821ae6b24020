import { controlLabel } from '../../ui/key-card.tsx';
import { padButtonName, padIsRaw } from '../../ui/pad-names.ts';
import { t } from './text.ts';

const DIRECTIONS: Partial<
  Record<string, [part: 'dPad' | 'leftStick' | 'rightStick' | 'hat', arrow: string]>
> = {
  button12: ['dPad', '↑'],
  button13: ['dPad', '↓'],
  button14: ['dPad', '←'],
  button15: ['dPad', '→'],
  'axis0-': ['leftStick', '←'],
  'axis0+': ['leftStick', '→'],
  'axis1-': ['leftStick', '↑'],
  'axis1+': ['leftStick', '↓'],
  'axis2-': ['rightStick', '←'],
  'axis2+': ['rightStick', '→'],
  'axis3-': ['rightStick', '↑'],
  'axis3+': ['rightStick', '↓'],
  hatUp: ['hat', '↑'],
  hatDown: ['hat', '↓'],
  hatLeft: ['hat', '←'],
  hatRight: ['hat', '→'],
};

/** A control in the words that a player knows. A pad whose layout is unknown has only numbers. */
export function controlName(control: string, device: 'keys' | 'pad'): string {
  if (device === 'keys' || padIsRaw.value) return controlLabel(control, device);
  const direction = DIRECTIONS[control];
  if (direction) return `${t(direction[0])} ${direction[1]}`;
  // The rest are spelt out, because A6 and B16 would read as the buttons A and B.
  const number = control.replace(/^\D+/, '').replace('-', '−');
  return padButtonName(control) ?? t(control.startsWith('axis') ? 'padAxis' : 'padButton', { number });
}
