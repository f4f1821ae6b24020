import { expect, test } from 'vitest';
import { planMove, searchRequestFor } from '../../src/bot/index.ts';
import { waitingRows } from '../../src/game/index.ts';
import { attackRules, press, Simulation } from './simulation.ts';

test('a spectator who comes while garbage waits has it in the meter, and sees it rise as the players do', () => {
  const sim = new Simulation({ rules: attackRules(3) });
  const [a, b] = sim.start(2);
  for (let n = 0; n < 100 && a.own.game.attacksSent === 0; n++)
    press(a.own, ...planMove(searchRequestFor(a.own.game, 3)).moves);
  sim.pass(1000);
  const spectator = sim.watch();
  sim.pass(200);
  const watched = spectator.client.round.wells[1];
  expect([waitingRows(watched.game), watched.game.garbage]).toEqual([3, b.own.game.garbage]);

  press(b.own, 'hard');
  sim.pass(1000);
  expect([waitingRows(watched.game), watched.game.well.cells]).toEqual([0, b.own.game.well.cells]);
});
