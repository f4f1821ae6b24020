import type { ComponentChildren } from 'preact';
import type { Profile } from '../../../input/index.ts';
import type { KioskGameName } from '../../../net/arcade/modes.ts';
import type { Activity } from '../../../shell/activity.ts';
import { t as common } from '../../../ui/text/common.ts';
import { t } from '../text.ts';

export const BOT_LEVELS = { easy: 2, fair: 4, tough: 7 };
export type Opponent = keyof typeof BOT_LEVELS;

export interface Choice {
  players: number;
  mode: KioskGameName;
  opponent: Opponent;
}

/** Unbinds restart and menu, so that nobody can get round the time limit or leave the kiosk. */
export function playOnly(profile: Profile): Profile {
  const unbound = { restart: [], menu: [] };
  return { ...profile, keys: { ...profile.keys, ...unbound }, pad: { ...profile.pad, ...unbound } };
}

export function gameName(mode: KioskGameName): string {
  return mode === 'beginner' ? t('beginner') : common(mode);
}

export interface Heading {
  headline: string;
  /** Why the game ended so, where the wells do not show it. */
  reason?: string;
}

export interface Outcome extends Heading {
  /** How long the end stays on screen, if it needs longer than usual. */
  showMs?: number;
  /** Each player's figure for the tables, or null for a race that was not finished. */
  marks: (number | null)[];
  /** The players who lost a Versus. Its table is for those who did not, whatever their scores. */
  losers?: number[];
  /** Writes the game's replay file, or Jump's recording. */
  replay?(): string;
  /** The first player's seat in the replay, if that is not 0. */
  seat?: number;
}

/** What the kiosk asks of a game. None of them keeps anything in the player's own history. */
export interface KioskGame extends Activity {
  pause(): void;
  resume(): void;
  view(): ComponentChildren;
  /** Milliseconds until the operator's limit ends it. */
  readonly timeLeft: number;
  readonly outcome: Outcome | null;
  /** Whether the players are out, and only watch a bot finish. */
  readonly watching?: boolean;
  /** Whether the game has ended in a way that allows a continue. */
  readonly canContinue?: boolean;
  continue?(): void;
}
