import { signal } from '@preact/signals';
import { warnOfStorage } from '../../shell/preferences.ts';
import { JUMP_RUNS_KEY, JumpHistory, type KeptRun } from '../../storage/jump-runs.ts';

const history = new JumpHistory(warnOfStorage);

/** The player's runs, newest first, with those of other tabs as they end. */
export const earlierRuns = signal(history.runs());

addEventListener('storage', ({ key }) => {
  if (key === JUMP_RUNS_KEY) earlierRuns.value = history.runs();
});

export function keepRun(run: KeptRun): void {
  earlierRuns.value = history.add(run);
}

/** 0 before the first run. */
export function bestJump(): number {
  return Math.max(0, ...earlierRuns.peek().map((run) => run.score));
}
