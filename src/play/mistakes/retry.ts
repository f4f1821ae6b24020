import type { Exercise } from '../../coach/exercises/index.ts';
import type { RoundRecord } from '../../game/index.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import type { Card } from './deck.ts';

/** The rest of a recorded battle, to be played from one seat while the other wells replay. */
export interface TakeOver {
  exercise: Exercise;
  round: RoundRecord;
  names: readonly string[];
  seat: number;
  /** The time of the round at which it starts. */
  from: number;
  /** How long the recorded well lasted from there, if it topped out. */
  lasted: number | null;
}

export type Retry = { cards: Card[] } | TakeOver;

let handedOver: Retry | null = null;

/** Opens the screen on which a review's mistakes are played again. */
export function playAgain(shell: Pick<PlayEnv, 'go'>, retry: Retry): void {
  handedOver = retry;
  shell.go('retry');
}

/** It is null after a reload. */
export function retryToPlay(): Retry | null {
  return handedOver;
}
