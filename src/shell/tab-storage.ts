// What one tab remembers through a reload. Where the browser's storage is blocked or full, it is forgotten.

export function readTabItem(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null removes the item. So does a text that does not fit, so that an older one is never read in its place. */
export function writeTabItem(key: string, text: string | null): void {
  try {
    sessionStorage.removeItem(key);
    if (text !== null) sessionStorage.setItem(key, text);
  } catch {
    // Nothing depends on the item being there.
  }
}
