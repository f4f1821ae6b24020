import type { Rumbler } from './rumble.ts';

/** A control going down or up. A touch control is named after its action. */
export interface Press {
  device: 'keys' | 'touch' | 'pad';
  /** Which of the connected pads, counted from 0 in the order of their connecting. */
  pad: number;
  control: string;
  down: boolean;
  /** On the clock of `performance.now()`. */
  time: number;
  /** True for a pad whose layout the browser does not know, so that its numbers can mean anything. */
  raw?: boolean;
  /** Shakes the pad that was pressed. */
  rumble?: Rumbler;
}

/** Names the very key or button, so that its release can be matched with its press. */
export function controlIdOf({ device, pad, control }: Press): string {
  return `${device}${pad}${control}`;
}

/** Returns true if it used the press, which then does nothing else. */
export type PressListener = (press: Press) => boolean;
