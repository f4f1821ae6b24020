import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Press } from '../../../input/index.ts';
import type { KioskMode } from '../../../net/arcade/modes.ts';
import type { Score } from '../../../net/arcade/scores.ts';
import type { Activity } from '../../../shell/activity.ts';
import type { Shell } from '../../../shell/shell.ts';
import type { Pictures } from '../branding/pictures.ts';
import type { CoinInput } from '../credits/coin-inputs.ts';
import type { Till } from '../credits/till.ts';
import type { KioskData } from '../data/kiosk-data.ts';
import type { Choice, Heading, Outcome } from '../games/game.ts';
import type { Lockout } from '../lockout.ts';
import type { MenuInput } from '../stick.ts';
import type { VenueLink } from '../venue/venue-link.ts';
import type { OperatorPage } from '../views/operator.tsx';
import type { WakeLockState } from '../wake-lock.ts';

/** How long the button that ends the attract loop must stay down to ask for the PIN. */
export const OPERATOR_HOLD_MS = 4000;

/** How long a game's end stays on screen. Presses do nothing meanwhile, since a player may still be dropping pieces. */
export const ENDING_MS = 2200;

/** One of the kiosk's screens. A press that `handlePress` leaves unused goes to `steer`. */
export interface Step extends Activity {
  view(): ComponentChildren;
  steer?(input: MenuInput, press: Press): void;
  /** A coin or a service credit has been counted. */
  handleCoin?(input: CoinInput, press: Press): void;
  /** Nobody has pressed anything for the idle time, so the attract loop is about to return. */
  handleIdle?(): void;
  /** A keyboard can type into it, and the coin key is a character too. */
  readonly takesText?: boolean;
  /** It waits for a control to bind, which may be a coin input. */
  readonly capturing?: boolean;
  /** True while nobody could be expected to press anything. */
  readonly unattended?: boolean;
  /** The step may idle for this many seconds, even where the kiosk's idle time is shorter. */
  readonly minIdle?: number;
  /** Nobody is choosing or playing a game, so a challenge may be announced and the settings may change. */
  readonly betweenGames?: boolean;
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

/** A link's options, which outrank the operator's settings. */
export interface LinkOptions {
  /** Seconds. */
  idle?: number;
  price?: number;
}

/** What a step can see of the kiosk, and the steps that it can go on to. */
export interface KioskControl {
  readonly shell: Shell;
  readonly data: KioskData;
  readonly till: Till;
  readonly pictures: Pictures;
  readonly venue: VenueLink;
  /** What the tables show: the cabinet's own scores, and those of its venue. */
  readonly scores: readonly Score[];
  readonly link: LinkOptions;
  /** The credits that a game takes, and whether there are so many. A view that reads these follows them. */
  readonly price: number;
  readonly canPay: boolean;
  readonly lockout: Lockout;
  readonly wakeLock: ReadonlySignal<WakeLockState>;
  readonly visit: Visit;
  attract(): void;
  /** Without the credits for a game, this and `play` go to the attract loop. */
  choose(): void;
  play(choice: Choice): void;
  challenge(): void;
  /** Stores the marks at once, and returns the function that shows them, under a later heading if the game went on. */
  record(mode: KioskMode, outcome: Outcome): (heading?: Heading) => void;
  /** Gives back the price of the running game, which a fault has ended. */
  refund(): void;
  askForPin(purpose: PinPurpose): void;
  operate(page?: OperatorPage): void;
  pair(): void;
  leave(): void;
}
