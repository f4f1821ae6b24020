// A browser may erase a site's storage when the disk runs low, and Safari does so after seven days
// without a visit, unless it has granted the site persistent storage.

let request: Promise<boolean> | undefined;

/** Asks once a visit. Call it when there is first something to lose, since Firefox puts the question to the player. */
export function requestPersistence(): Promise<boolean> {
  // Pages on plain HTTP have no `navigator.storage`.
  request ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return request;
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
