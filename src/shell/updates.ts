import { computed, effect, signal } from '@preact/signals';
import { route } from './router.ts';

/** Every tab that is away from the title screen holds this lock, shared. */
const IN_USE = 'stackglow.in-use';
/**
 * A request that arrives while Chromium stops the old worker starts it again, and the new one then waits
 * until it has been idle for 30 s. A screen that has just opened makes such requests, for its icon at least.
 */
const SETTLE_MS = 2000;
const CHECK_EVERY_MS = 3_600_000;

/** Installs the game for offline play. A new release takes over only while every tab is on the title screen. */
export function keepUpToDate(): void {
  // A guest on plain HTTP has neither.
  if (import.meta.env.DEV || !navigator.serviceWorker || !navigator.locks) return;
  const { serviceWorker, locks } = navigator;
  let controlled = serviceWorker.controller !== null;
  let outdated = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the page's content security policy, which the offline copy keeps, has blocked a room's socket. */
  const blocked = signal(false);
  const canReload = computed(() => route.value.name === '' || blocked.value);

  const letNewWorkerIn = async () => {
    const waiting = (await serviceWorker.getRegistration())?.waiting;
    if (!waiting || !canReload.peek()) return;
    await locks.request(IN_USE, { ifAvailable: true }, (lock) => {
      if (lock) waiting.postMessage({ type: 'SKIP_WAITING' });
    });
    update();
  };

  const update = () => {
    if (outdated && canReload.peek()) location.reload();
    clearTimeout(timer);
    timer = setTimeout(letNewWorkerIn, SETTLE_MS);
  };

  effect(() => {
    if (route.value.name === '' || blocked.value) return;
    let leave = () => {};
    const left = new Promise<void>((resolve) => {
      leave = resolve;
    });
    locks.request(IN_USE, { mode: 'shared' }, () => left).then(update, () => {});
    return leave;
  });

  serviceWorker.addEventListener('controllerchange', () => {
    // The first worker takes over the very release that installed it.
    outdated = controlled;
    controlled = true;
    update();
  });
  // A player who goes on to another screen must not be reloaded there.
  addEventListener('hashchange', () => {
    blocked.value = false;
  });

  const register = async () => {
    const registration = await serviceWorker.register('./sw.js');
    registration.addEventListener('updatefound', () =>
      registration.installing?.addEventListener('statechange', update),
    );
    setInterval(() => registration.update().catch(() => {}), CHECK_EVERY_MS);
    update();
  };
  addEventListener('securitypolicyviolation', ({ blockedURI }) => {
    if (!controlled || blocked.peek() || !blockedURI.startsWith('ws')) return;
    blocked.value = true;
    register().catch(() => {});
  });
  // Without a worker the game still plays, only not offline. Its downloads wait until a first game has begun.
  setTimeout(() => register().catch(() => {}), canReload.peek() ? 0 : 10_000);
}
