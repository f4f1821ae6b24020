import { planMove } from '../../src/bot/index.ts';
import { MAX_SEED, randomBelow } from '../../src/game/index.ts';

/** ServerEnv on the clock `sim.now`, whose result store is two lists. It throws `sim.outage` while that is set. */
export function envOf(sim) {
  let tokens = 0;
  const keepIn = (list, answer) => async (result) => {
    if (sim.outage) throw sim.outage;
    return { id: `id-${list.push(result)}`, ...answer };
  };
  return {
    now: () => sim.now,
    date: () => sim.now,
    randomSeed: () => randomBelow(sim.random, MAX_SEED),
    newToken: () => `token-${++tokens}`,
    newEntryId: () => `entry-${++tokens}`,
    planner: planMove,
    botsLeft: () => sim.botsLeft,
    crowded: () => sim.crowded ?? false,
    results: {
      addRun: keepIn(sim.runs, { ranks: { all: 1 } }),
      addMatch: keepIn(sim.matches, { ratings: [] }),
      saveMatch: keepIn(sim.matches, { ratings: [] }),
      isBarred: async () => false,
    },
  };
}

/** Lets the result store answer. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));
