import type { PlayAction } from './bindings.ts';

/** The on-screen buttons: four under the left thumb, then four under the right. */
export const TOUCH_BUTTONS = [
  'hold',
  'soft',
  'left',
  'right',
  'cw180',
  'hard',
  'ccw',
  'cw',
] as const satisfies PlayAction[];
export type TouchButtonName = (typeof TOUCH_BUTTONS)[number];

/** How a button differs from the standard layout. */
export interface TouchPlace {
  /** How far right and down it has been moved, as shares of the screen's width and height. */
  x: number;
  y: number;
  /** In percent. */
  size: number;
}

export const DEFAULT_PLACE: TouchPlace = { x: 0, y: 0, size: 100 };

export const ORIENTATIONS = ['portrait', 'landscape'] as const;
export type Orientation = (typeof ORIENTATIONS)[number];
export type TouchLayout = Record<Orientation, Record<TouchButtonName, TouchPlace>>;
