import { withDeadline } from '../deadline.ts';
import type { ResultStore } from '../env.ts';
import { log } from '../log.ts';
import { counters } from '../metrics.ts';
import { areBarred, refuseBarred } from './bars.ts';
import { saveMatch } from './matches.ts';
import { readRating } from './ratings.ts';
import { saveRun } from './runs.ts';
import type { Store } from './store.ts';

/** How long a player waits at a room's door for a database that may be down. */
const BAR_CHECK_TIMEOUT_MS = 1000;

export function resultStoreIn(store: Store): ResultStore {
  function count(kind: 'run' | 'match', { id, mode }: { id: string; mode: string }): void {
    counters.results.inc({ kind });
    log.info({ id, mode }, `a ${kind} was stored`);
  }
  return {
    async addRun(run) {
      const placing = await store.write((db) => saveRun(db, run));
      count('run', run);
      return placing;
    },
    async saveMatch(match) {
      const { isNew, ...stored } = await store.write((db) => saveMatch(db, match));
      if (isNew) count('match', match);
      return stored;
    },
    checkRanked: (name, player) => store.readBeforeWriting((db) => refuseBarred(db, { name, player })),
    ratingOf: (player) => store.read((db) => readRating(db, player)),
    isBarred(name, player = null) {
      const checking = store.read(async (db) => (await areBarred(db, [{ name, player }]))[0]);
      return withDeadline(checking, BAR_CHECK_TIMEOUT_MS).catch(() => false);
    },
  };
}
