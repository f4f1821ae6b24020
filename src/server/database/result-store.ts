import type { ResultStore } from '../env.ts';
import { log } from '../log.ts';
import { counters } from '../metrics.ts';
import { addMatch } from './matches.ts';
import { refuseBarred } from './players.ts';
import { addRun } from './runs.ts';
import type { Store } from './store.ts';

export function resultStoreIn(store: Store): ResultStore {
  function stored<Result extends { id: string }>(
    kind: 'run' | 'match',
    mode: string,
  ): (result: Result) => Result {
    return (result) => {
      counters.results.inc({ kind });
      log.info({ id: result.id, mode }, `a ${kind} was stored`);
      return result;
    };
  }
  return {
    addRun: (run) => store.use((db) => addRun(db, run)).then(stored('run', run.mode)),
    addMatch: (match) => store.use((db) => addMatch(db, match)).then(stored('match', match.mode)),
    admit: (name) => store.use((db) => refuseBarred(db, [name])),
  };
}
