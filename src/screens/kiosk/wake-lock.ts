export type WakeLockState = 'held' | 'insecure' | 'unsupported' | 'refused';

const RETRY_MS = 60_000;

/** Keeps the display awake until `signal` aborts. `report` is told of every change, and after each return to the tab. */
export function stayAwake(report: (state: WakeLockState) => void, signal: AbortSignal): void {
  let lock: WakeLockSentinel | null = null;
  let last: WakeLockState | null = null;
  let asking = false;

  const ask = async (): Promise<WakeLockState> => {
    if (!navigator.wakeLock) return isSecureContext ? 'unsupported' : 'insecure';
    lock = await navigator.wakeLock.request('screen').catch(() => null);
    if (signal.aborted) void lock?.release();
    return lock ? 'held' : 'refused';
  };
  const take = async () => {
    if (document.hidden || asking || (lock && !lock.released)) return;
    asking = true;
    const state = await ask();
    asking = false;
    if (state !== last) report(state);
    last = state;
  };
  const retake = () => {
    last = null;
    void take();
  };

  // A hidden tab loses its lock, and a power saver can take it away at any time.
  document.addEventListener('visibilitychange', retake, { signal });
  const timer = setInterval(take, RETRY_MS);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    void lock?.release();
  });
  void take();
}
