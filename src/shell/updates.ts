import { effect } from '@preact/signals';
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
  // A page on plain HTTP, as a guest on the LAN has, gets no service worker and no locks.
  if (import.meta.env.DEV || !navigator.serviceWorker || !navigator.locks) return;
  const { serviceWorker, locks } = navigator;
  let controlled = serviceWorker.controller !== null;
  let outdated = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const atTitle = () => route.peek().name === '';

  const letNewWorkerIn = async () => {
    const waiting = (await serviceWorker.getRegistration())?.waiting;
    if (!waiting || !atTitle()) return;
    await locks.request(IN_USE, { ifAvailable: true }, (lock) => {
      if (lock) waiting.postMessage({ type: 'SKIP_WAITING' });
    });
    update();
  };

  const update = () => {
    if (outdated && atTitle()) location.reload();
    clearTimeout(timer);
    timer = setTimeout(letNewWorkerIn, SETTLE_MS);
  };

  effect(() => {
    if (route.value.name === '') return;
    let leave = () => {};
    const left = new Promise<void>((resolve) => {
      leave = resolve;
    });
    locks.request(IN_USE, { mode: 'shared' }, () => left).then(update, () => {});
    return leave;
  });

  serviceWorker.addEventListener('controllerchange', () => {
    // The first worker serves the release that is already running, so only a later one makes the page outdated.
    outdated = controlled;
    controlled = true;
    update();
  });

  // The offline copy keeps the content security policy that it was saved with. If that blocks a room's socket,
  // the server has been given a public address since, and the page is loaded from it again.
  if (controlled) {
    addEventListener('securitypolicyviolation', async ({ blockedURI }) => {
      if (!/^wss?:/.test(blockedURI)) return;
      // The room's screen gives up meanwhile, and the reload must still lead to that room.
      const { href } = location;
      if (!(await (await serviceWorker.getRegistration())?.unregister())) return;
      history.replaceState(null, '', href);
      location.reload();
    });
  }

  const register = async () => {
    const registration = await serviceWorker.register('./sw.js');
    registration.addEventListener('updatefound', () =>
      registration.installing?.addEventListener('statechange', update),
    );
    setInterval(() => registration.update().catch(() => {}), CHECK_EVERY_MS);
    update();
  };
  // Without a worker the game still plays, only not offline. Its downloads wait until a first game has begun.
  setTimeout(() => register().catch(() => {}), atTitle() ? 0 : 10_000);
}
