import { useLayoutEffect, useState } from 'preact/hooks';
import { tryStorage } from '../../shell/identity.ts';
import { route } from '../../shell/router.ts';
import { readTabItem, writeTabItem } from '../../shell/tab-storage.ts';

/** What has been entered in a form and not sent yet. It outlasts a reload and Back, and is dropped when the form is closed. */
export function useDraft<T>(name: string, first: T): [T, (value: T) => void] {
  const [opened] = useState(route.peek());
  const key = `stackglow.draft.${opened.name}/${opened.argument}.${name}`;
  const [value, setValue] = useState<T>(
    () => tryStorage(() => JSON.parse(readTabItem(key) ?? 'null')) ?? first,
  );
  useLayoutEffect(
    () => () => {
      if (route.peek() === opened) writeTabItem(key, null);
    },
    [key, opened],
  );
  const keep = (changed: T) => {
    setValue(changed);
    writeTabItem(key, JSON.stringify(changed));
  };
  return [value, keep];
}
