import type { ComponentChildren } from 'preact';
import type { Activity } from '../../../shell/activity.ts';
import type { MenuInput } from '../stick.ts';

/** One of the kiosk's screens. A press that `handlePress` leaves unused goes to `steer`. */
export interface Step extends Activity {
  view(): ComponentChildren;
  /** `side` is which of two players it was, where the control tells. */
  steer?(input: MenuInput, side: number | null): void;
  /** True while nobody could be expected to press anything. */
  readonly unattended?: boolean;
  /** Seconds that it may idle, however short the idle time is. */
  readonly leastIdle?: number;
  /** Its menu is made of the app's own widgets, and a mouse has a cursor. */
  readonly forOperator?: boolean;
}
