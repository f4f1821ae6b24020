import type { Route } from '../../shell/router.ts';

/** Longer than any code or key, so that a mangled link is an unknown room and not a malformed request. */
export const MAX_KEY_LENGTH = 32;

/** The join code or the watch key of a route. */
export function keyOf({ argument }: Route): string {
  return argument.slice(0, MAX_KEY_LENGTH).replace(/\/$/, '');
}
