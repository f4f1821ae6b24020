import { tryStorage } from '../../shell/identity.ts';

// The server keeps only a hash of a desk's secret, so a browser remembers the desks that it has opened.

const PREFIX = 'stackglow.desk.';

export function keepDesk(key: string, secret: string): void {
  tryStorage(() => localStorage.setItem(PREFIX + key, secret));
}

export function forgetDesk(key: string): void {
  tryStorage(() => localStorage.removeItem(PREFIX + key));
}

export function deskSecret(key: string): string | null {
  return tryStorage(() => localStorage.getItem(PREFIX + key));
}

/** The keys of their events. */
export function keptDesks(): string[] {
  const items = tryStorage(() => Object.keys(localStorage)) ?? [];
  return items.filter((item) => item.startsWith(PREFIX)).map((item) => item.slice(PREFIX.length));
}
