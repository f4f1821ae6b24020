/** Errors that come together are one fault, with one cure. */
const BURST_MS = 300;
/** This many faults within the span mean that fresh screens do not help. */
const TOO_MANY = { faults: 3, withinMs: 60_000 };
/** How long the browser gets to restore the graphics, and how long a reload waits, so that none comes in a rush. */
const PATIENCE_MS = 5000;

interface Patient {
  /** Starts over from the attract loop. */
  reset(): void;
  pause(): void;
}

/** Without a server or an offline copy, a reload would leave the browser's error page up for good. */
async function canReload(): Promise<boolean> {
  if (navigator.serviceWorker?.controller) return true;
  const response = await fetch(location.href, {
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  return response?.ok === true;
}

/** Answers each fault with the mildest cure first, and with a reload where that fails, until `signal` aborts. */
export function recoverFromFaults(patient: Patient, signal: AbortSignal): void {
  let faultTimes: number[] = [];
  let blind = false;
  let curing = false;
  let reloading: ReturnType<typeof setTimeout> | undefined;

  const needsReload = () => {
    faultTimes = faultTimes.filter((time) => performance.now() - time < TOO_MANY.withinMs);
    return !signal.aborted && (blind || faultTimes.length >= TOO_MANY.faults);
  };
  const planReload = () => {
    if (!needsReload()) return;
    reloading ??= setTimeout(async () => {
      if (needsReload() && (await canReload())) location.reload();
      reloading = undefined;
      planReload();
    }, PATIENCE_MS);
  };
  const fail = () => {
    if (curing) return;
    curing = true;
    setTimeout(() => {
      curing = false;
      faultTimes.push(performance.now());
      planReload();
      if (!signal.aborted) patient.reset();
    }, BURST_MS);
  };
  const followContext = ({ type }: Event) => {
    blind = type === 'webglcontextlost';
    if (blind) patient.pause();
    clearTimeout(reloading);
    reloading = undefined;
    planReload();
  };

  // One without an `error` is a notice, such as ResizeObserver's, and nothing was thrown.
  addEventListener('error', ({ error }) => error && fail(), { signal });
  addEventListener('unhandledrejection', fail, { signal });
  for (const type of ['webglcontextlost', 'webglcontextrestored'])
    addEventListener(type, followContext, { capture: true, signal });
}
