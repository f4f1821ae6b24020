import { createRandom, RULE_SETS, Run, randomBelow } from '../../src/game/index.ts';
import { BOUNCE_MS } from '../../src/input/drop-guard.ts';
import { Controller, DEFAULT_HANDLING } from '../../src/input/index.ts';
import { planGame } from './hands.ts';

/**
 * A game played through the controller with uneven timing, as a person's would be. Three or more taps
 * to a wall become a held key, and `softDrops` of the pieces are eased down before they are dropped.
 */
export function playLikeAPerson(
  setup,
  { pieces, keyMs = 110, softDrops = 0, handling = DEFAULT_HANDLING } = {},
) {
  const run = new Run({ rules: RULE_SETS.modern, ...setup });
  const controller = new Controller(run, handling);
  const random = createRandom(setup.seed, 9);
  let time = 0;
  let lastAction = '';
  const key = (action, heldMs) => {
    const wait = 5 + randomBelow(random, keyMs);
    // No finger lifts and presses one key again as fast as a switch bounces.
    time += action === 'hard' && lastAction === 'hard' ? Math.max(wait, BOUNCE_MS + 1) : wait;
    lastAction = action;
    controller.press(action, time);
    time += heldMs;
    controller.release(action, time);
  };
  for (const moves of planGame(setup, { pieces }).turns) {
    for (let n = 0; n < moves.length; n++) {
      const same = moves.slice(n).findIndex((move) => move !== moves[n]);
      if (moves[n] === 'hard' && randomBelow(random, 100) < softDrops * 100)
        key('soft', 300 + randomBelow(random, 300));
      if (same >= 3 && handling.arr > 0) {
        key(moves[n], handling.das + (same - 2) * handling.arr + randomBelow(random, handling.arr));
        n += same - 1;
      } else {
        key(moves[n], 20 + randomBelow(random, 50));
      }
    }
  }
  return run;
}
