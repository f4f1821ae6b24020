import { useLayoutEffect, useState } from 'preact/hooks';
import { useTabItem } from './kept-state.ts';
import { route } from './router.ts';
import { writeTabItem } from './tab-storage.ts';

/** What has been entered in a form and not sent yet. It outlasts a reload and Back, and is dropped when the form is closed. */
export function useDraft<T>(name: string, first: T): [T, (value: T) => void] {
  const [opened] = useState(route.peek());
  const key = `stackglow.draft.${opened.name}/${opened.argument}.${name}`;
  useLayoutEffect(
    () => () => {
      if (route.peek() === opened) writeTabItem(key, null);
    },
    [key, opened],
  );
  return useTabItem(key, first);
}
