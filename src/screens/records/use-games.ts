import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Library } from '../../storage/index.ts';

/** Counts this tab's changes to the history. The library tells only of other tabs' changes. */
export const ownChanges = signal(0);

/** Reads from the history, and again when it or `key` changes. It is undefined until the first answer. */
export function useGames<T>(library: Library, read: () => Promise<T>, key?: unknown): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    const reload = () => read().then(setAnswer);
    void reload();
    return library.watch('games', reload);
  }, [library, key, ownChanges.value]);
  return answer;
}
