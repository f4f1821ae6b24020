/** A control going down or up. A touch control is named after its action. */
export interface Press {
  device: 'keys' | 'touch' | 'pad';
  /** Which of the connected pads, counted from 0 in the order of their connecting. */
  pad: number;
  control: string;
  down: boolean;
  /** On the clock of `performance.now()`. */
  time: number;
}

/** Returns true if it used the press, which then does nothing else. */
export type PressListener = (press: Press) => boolean;
