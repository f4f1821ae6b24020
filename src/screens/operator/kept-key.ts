import { tryStorage } from '../../shell/identity.ts';

const ITEM = 'stackglow.operator-key';

/** The operator's key, if this browser is signed in. */
export function keptKey(): string | null {
  return tryStorage(() => localStorage.getItem(ITEM));
}

/** Null forgets the key. */
export function keepKey(key: string | null): void {
  tryStorage(() => (key ? localStorage.setItem(ITEM, key) : localStorage.removeItem(ITEM)));
}
