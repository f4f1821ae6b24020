import { effect } from '@preact/signals';
import { route } from './router.ts';

/** Every tab that is away from the title screen holds this lock, shared. */
const IN_USE = 'stackglow.in-use';
const RETRY_MS = 2000;
const CHECK_EVERY_MS = 3_600_000;

/** Installs the game for offline play. A new release takes over only while every tab is on the title screen. */
export function keepUpToDate(): void {
  // A guest on plain HTTP has neither.
  if (import.meta.env.DEV || !navigator.serviceWorker || !navigator.locks) return;
  const { serviceWorker, locks } = navigator;
  let controlled = serviceWorker.controller !== null;
  let outdated = false;
  const atTitle = () => route.peek().name === '';

  const update = async () => {
    if (outdated && atTitle()) location.reload();
    const waiting = (await serviceWorker.getRegistration())?.waiting;
    if (!waiting || !atTitle()) return;
    await locks.request(IN_USE, { ifAvailable: true }, (lock) => {
      if (lock) waiting.postMessage({ type: 'SKIP_WAITING' });
      else setTimeout(update, RETRY_MS);
    });
  };

  effect(() => {
    if (route.value.name === '') return;
    let leave = () => {};
    const left = new Promise<void>((resolve) => {
      leave = resolve;
    });
    // Not at once: a request that the title screen has open to the old worker holds up the new one.
    const updateSoon = () => setTimeout(update, RETRY_MS);
    locks.request(IN_USE, { mode: 'shared' }, () => left).then(updateSoon, () => {});
    return leave;
  });

  serviceWorker.addEventListener('controllerchange', () => {
    // The first worker takes over the very release that installed it.
    outdated = controlled;
    controlled = true;
    void update();
  });

  const register = async () => {
    const registration = await serviceWorker.register('./sw.js');
    registration.addEventListener('updatefound', () =>
      registration.installing?.addEventListener('statechange', update),
    );
    setInterval(() => registration.update().catch(() => {}), CHECK_EVERY_MS);
    await update();
  };
  // Without a worker the game still plays, only not offline. Its downloads wait until a first game has begun.
  setTimeout(() => register().catch(() => {}), atTitle() ? 0 : 10_000);
}
