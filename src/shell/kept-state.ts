import { useState } from 'preact/hooks';
import { tryStorage } from './identity.ts';
import { readTabItem, writeTabItem } from './tab-storage.ts';

// State of a screen that outlasts a reload, and a visit to another screen and back.

const queryOfAddress = () => new URLSearchParams(location.hash.split('?')[1]);

/** Changes one option of the address, or with null removes it, without opening the screen again. */
export function writeOption(name: string, value: string | null): void {
  const query = queryOfAddress();
  if (value === null) query.delete(name);
  else query.set(name, value);
  history.replaceState(history.state, '', `${location.hash.split('?')[0]}?${query}`.replace(/\?$/, ''));
}

/** State that is kept in an option of the address. */
export function useOption(name: string): [string | null, (value: string | null) => void] {
  const [value, setValue] = useState(() => queryOfAddress().get(name));
  const change = (changed: string | null) => {
    writeOption(name, changed);
    setValue(changed);
  };
  return [value, change];
}

/** The chosen one of `tabs`, or else the first. */
export function useTab<Tab extends string>(tabs: readonly Tab[], option = 'tab'): [Tab, (tab: Tab) => void] {
  const [chosen, choose] = useOption(option);
  return [tabs.find((tab) => tab === chosen) ?? tabs[0], choose];
}

/** State that the browser's tab keeps under `key`. */
export function useTabItem<T>(key: string, first: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(
    () => tryStorage(() => JSON.parse(readTabItem(key) ?? 'null')) ?? first,
  );
  const keep = (chosen: T) => {
    setValue(chosen);
    writeTabItem(key, JSON.stringify(chosen));
  };
  return [value, keep];
}

/** State that the browser's tab keeps for this address, where the address itself cannot hold it. */
export function useSessionState<T>(name: string, first: T): [T, (value: T) => void] {
  const [key] = useState(`stackglow.${name}${location.hash}`);
  return useTabItem(key, first);
}
