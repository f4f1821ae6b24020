import { type Dial, dialServer } from '../../net/index.ts';

/** A page waits until it is this old, so that a server that also refuses the new page causes no flicker of reloads. */
const MIN_PAGE_AGE_MS = 20_000;

/** The offline copy would give the old page again, so it goes first. The new page installs its own. */
async function reloadFromServer(): Promise<void> {
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
}

/** Dials for a page that nobody attends, such as a source in OBS. After an upgrade of the server it loads itself again. */
export function dialUnattended(server: string): Dial {
  const dial = dialServer(server);
  return (entry, listener) =>
    dial(entry, {
      ...listener,
      closed(fault) {
        if (fault === 'version' && performance.now() >= MIN_PAGE_AGE_MS) void reloadFromServer();
        listener.closed(fault);
      },
    });
}
