import { MAX_ATTACK } from '../rules/rules.ts';
import type { Game } from './state.ts';

/** A handicap is the percentage of their attack that a player makes. */
export const HANDICAP = { least: 25, none: 100, most: 200 };

export function hasHandicaps(handicaps: readonly number[] = []): boolean {
  return handicaps.some((handicap) => handicap !== HANDICAP.none);
}

/** Scales a lock's attacks by the well's handicap. What falls short of a whole row is carried to the next attack. */
export function handicapped(game: Game, attacks: readonly number[]): readonly number[] {
  if (game.handicap === HANDICAP.none) return attacks;
  const scaled: number[] = [];
  for (const attack of attacks) {
    const hundredths = attack * game.handicap + game.attackRemainder;
    game.attackRemainder = hundredths % 100;
    if (hundredths >= 100) scaled.push(Math.min(MAX_ATTACK, Math.floor(hundredths / 100)));
  }
  return scaled;
}
