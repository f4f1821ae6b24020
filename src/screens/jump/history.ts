import { signal } from '@preact/signals';
import { warnOfStorage } from '../../shell/preferences.ts';
import { requestPersistence, watchKey } from '../../storage/index.ts';
import { JUMP_RUNS_KEY, JumpHistory, type StoredRun } from '../../storage/jump-runs.ts';

const history = new JumpHistory(warnOfStorage);

/** The player's runs, newest first, with those of other tabs as they end. */
export const earlierRuns = signal(history.runs());

watchKey(JUMP_RUNS_KEY, () => {
  earlierRuns.value = history.runs();
});

export function storeRun(run: StoredRun): void {
  earlierRuns.value = history.add(run);
  void requestPersistence();
}

/** 0 before the first run. */
export function bestJump(): number {
  return Math.max(0, ...earlierRuns.peek().map((run) => run.score));
}
