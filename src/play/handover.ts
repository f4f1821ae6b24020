import { type Game, positionOf, type Setup } from '../game/index.ts';
import { go } from '../shell/router.ts';

let handedOver: Setup | undefined;

/** Opens a moment of any game in Practice, with the pieces that were still to come. */
export function takeOver(game: Game): void {
  const { rules, seed } = game.setup;
  handedOver = { mode: 'practice', rules, seed, position: positionOf(game) };
  go('practice/moment');
}

/** Gives the moment once. From then on Practice stores it, with whatever the player has made of it. */
export function takeHandedOver(): Setup | undefined {
  const setup = handedOver;
  handedOver = undefined;
  return setup;
}
