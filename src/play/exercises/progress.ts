import { signal } from '@preact/signals';
import { warnOfStorage } from '../../shell/preferences.ts';
import { watchKey } from '../../storage/index.ts';
import { type LearningProgress, storedLearning } from '../../storage/learning-progress.ts';

const item = storedLearning(warnOfStorage);
const current = signal(item.load());
// Reload when another tab saves, so that this tab's next save does not overwrite that progress.
watchKey(item.key, () => {
  current.value = item.load();
});

/** What the player has learned. It lasts for the visit even in a browser that stores nothing. */
export const progress: { readonly value: LearningProgress } = current;

export function changeProgress(change: (progress: LearningProgress) => LearningProgress): void {
  current.value = change(current.peek());
  item.save(current.peek());
}
