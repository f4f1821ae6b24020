import { Bot, planMove } from '../../src/bot/index.ts';
import { createReplay, Run, recordRound } from '../../src/game/index.ts';
import { journeySetup } from '../../src/game/rules/stages.ts';

/** A quick bot that keeps its stack low. */
export const botFor = (run) =>
  new Bot(run, { level: 5, nodes: 80, piecesPerSecond: 5, seed: 1, planner: planMove });

/** A course played to its end by that bot, after `prelude` has had the run. */
export function recordJourney(course, prelude = (_run) => {}) {
  const run = new Run(journeySetup(course, 7));
  prelude(run);
  const bot = botFor(run);
  for (let time = 0; !run.game.end; time += 1000) bot.update(time);
  return { run, replay: createReplay([''], [recordRound([run])], 0) };
}

/** Drops pieces in the middle until the well is full once. */
export function fillWell(run) {
  const before = run.game.rescuesUsed;
  while (!run.game.end && run.game.rescuesUsed === before) run.apply({ type: 'hard', at: run.game.time });
}
