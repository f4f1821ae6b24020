/** Errors within this time of the first count as one, and cause one reset. */
const BURST_MS = 300;
/** This many errors within the span show that resetting does not help. */
const TOO_MANY = { errors: 3, withinMs: 60_000 };
/** How long the browser gets to restore the graphics, and how long a reload waits, so that reloads never follow each other at once. */
const RECOVERY_TIMEOUT_MS = 5000;

interface Recoverable {
  /** Starts over from the attract loop. */
  reset(cause: unknown): void;
  handleLostGraphics(): void;
}

/** Without a server or an offline copy, a reload would leave the browser's error page up for good. */
async function canReload(): Promise<boolean> {
  if (navigator.serviceWorker?.controller) return true;
  const response = await fetch(location.href, {
    cache: 'no-store',
    signal: AbortSignal.timeout(RECOVERY_TIMEOUT_MS),
  }).catch(() => null);
  return response?.ok === true;
}

/** Resets the kiosk after an error, and reloads the page if errors go on or the graphics stay lost, until `signal` aborts. */
export function recoverFromErrors(kiosk: Recoverable, signal: AbortSignal): void {
  let errorTimes: number[] = [];
  let contextLost = false;
  let resetPlanned = false;
  let reloading: ReturnType<typeof setTimeout> | undefined;

  const needsReload = () => {
    errorTimes = errorTimes.filter((time) => performance.now() - time < TOO_MANY.withinMs);
    return !signal.aborted && (contextLost || errorTimes.length >= TOO_MANY.errors);
  };
  const planReload = () => {
    if (!needsReload()) return;
    reloading ??= setTimeout(async () => {
      if (needsReload() && (await canReload())) location.reload();
      reloading = undefined;
      planReload();
    }, RECOVERY_TIMEOUT_MS);
  };
  const fail = (cause: unknown) => {
    if (resetPlanned) return;
    resetPlanned = true;
    setTimeout(() => {
      resetPlanned = false;
      errorTimes.push(performance.now());
      planReload();
      if (!signal.aborted) kiosk.reset(cause);
    }, BURST_MS);
  };
  const followContext = ({ type }: Event) => {
    contextLost = type === 'webglcontextlost';
    if (contextLost) kiosk.handleLostGraphics();
    clearTimeout(reloading);
    reloading = undefined;
    planReload();
  };

  // An event without an `error` is a notice, such as ResizeObserver's, and nothing was thrown.
  addEventListener('error', ({ error }) => error && fail(error), { signal });
  addEventListener('unhandledrejection', ({ reason }) => fail(reason), { signal });
  for (const type of ['webglcontextlost', 'webglcontextrestored'])
    addEventListener(type, followContext, { capture: true, signal });
}
