import { planMove } from '../../src/bot/index.ts';
import { MAX_SEED, randomBelow } from '../../src/game/index.ts';

/** A room's database on the fake clock. It answers from `answerDue`, and not by promises, so that tests need no `await`. */
export class FakeDatabase {
  /** Every match that has been written, in order. A match appears once for each write. */
  writes = [];
  barred = new Set();
  delay = 0;
  /** While it is set, writes fail with it. */
  outage = null;
  private queries = [];

  constructor(private readonly sim) {}

  /** Each match as it was last written. */
  get matches() {
    return [...new Map(this.writes.map((match) => [match.id, match])).values()];
  }

  saveMatch = (match) =>
    this.later((resolve, reject) => {
      if (this.outage) return reject(this.outage);
      this.writes.push(match);
      resolve({ id: match.id, ratings: [] });
    });

  isBarred = (name) => this.later((resolve) => resolve(this.barred.has(name)));

  answerDue() {
    while (this.queries[0]?.at <= this.sim.now) this.queries.shift().answer();
  }

  private later(work) {
    const at = this.sim.now + this.delay;
    // biome-ignore lint/suspicious/noThenProperty: it stands in for a promise
    return { then: (resolve, reject) => this.queries.push({ at, answer: () => work(resolve, reject) }) };
  }
}

/** A ServerEnv on the clock `sim.now`. Matches go to `sim.database`, and runs to `sim.runs` unless `sim.outage` is set. */
export function envOf(sim) {
  let serial = 0;
  return {
    now: () => sim.now,
    date: () => sim.now,
    randomSeed: () => randomBelow(sim.random, MAX_SEED),
    newToken: () => `token-${++serial}`,
    newEntryId: () =>
      [randomBelow(sim.random, MAX_SEED), ++serial].map((n) => n.toString(16).padStart(10, '0')).join(''),
    planner: planMove,
    botsLeft: () => sim.botsLeft,
    crowded: () => sim.crowded ?? false,
    results: {
      async addRun(run) {
        if (sim.outage) throw sim.outage;
        sim.runs.push(run);
        return { id: run.id, ranks: { all: 1 } };
      },
      saveMatch: sim.database?.saveMatch,
      isBarred: sim.database?.isBarred,
    },
  };
}

/** Lets promises that are due resolve. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));
