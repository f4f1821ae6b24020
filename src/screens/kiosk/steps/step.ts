import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Press } from '../../../input/index.ts';
import type { Activity } from '../../../shell/activity.ts';
import type { Shell } from '../../../shell/shell.ts';
import type { KioskData } from '../data/kiosk-data.ts';
import type { Choice, Outcome } from '../games/game.ts';
import type { Lockout } from '../lockout.ts';
import type { MenuInput } from '../stick.ts';
import type { OperatorPage } from '../views/operator.tsx';
import type { WakeLockState } from '../wake-lock.ts';

/** How long the button that ends the attract loop must stay down to ask for the PIN. */
export const OPERATOR_HOLD_MS = 4000;

/** One of the kiosk's screens. A press that `handlePress` leaves unused goes to `steer`. */
export interface Step extends Activity {
  view(): ComponentChildren;
  steer?(input: MenuInput, press: Press): void;
  /** True while nobody could be expected to press anything. */
  readonly unattended?: boolean;
  /** The step may idle for this many seconds, even where the kiosk's idle time is shorter. */
  readonly minIdle?: number;
  /** Its menu is made of the app's own widgets, and a mouse has a cursor. */
  readonly forOperator?: boolean;
}

/** What the kiosk remembers of whoever is at it, from game to game. */
export interface Visit {
  choice?: Choice;
  initials: string[];
}

/** The operator enters the PIN, chooses the first one, or changes it from the menu. */
export type PinPurpose = 'enter' | 'choose' | 'change';

/** What a step can see of the kiosk, and the steps that it can go on to. */
export interface KioskControl {
  readonly shell: Shell;
  readonly data: KioskData;
  /** A link's idle time in seconds, which outranks the operator's. */
  readonly idle?: number;
  readonly lockout: Lockout;
  readonly wakeLock: ReadonlySignal<WakeLockState>;
  readonly visit: Visit;
  attract(): void;
  choose(): void;
  play(choice: Choice): void;
  /** Stores the marks at once, and returns the function that shows them. */
  record(choice: Choice, outcome: Outcome): () => void;
  askForPin(purpose: PinPurpose): void;
  operate(page?: OperatorPage): void;
  leave(): void;
}
