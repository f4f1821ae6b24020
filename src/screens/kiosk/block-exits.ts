import { confine } from '../../shell/router.ts';

interface KeyboardLock {
  keyboard?: { lock?(): Promise<void>; unlock?(): void };
}

const { keyboard }: Navigator & KeyboardLock = navigator;

/** Browsers grant fullscreen only during a press. A browser that was started in kiosk mode has it already. */
export function enterFullscreen(): void {
  if (document.fullscreenElement || !document.fullscreenEnabled) return;
  document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(() => {});
}

/** A page cannot refuse to go back to another site, so Back is given an entry of the kiosk's own to land on. */
function catchBack(signal: AbortSignal): void {
  const { href } = location;
  const addEntry = () => {
    if (location.href === href && !history.state?.isSpare) history.pushState({ isSpare: true }, '');
  };
  addEventListener('popstate', addEntry, { signal });
  addEntry();
}

/** Blocks every way of leaving that a page can block, until `signal` aborts. Keys are blocked by the kiosk itself. */
export function blockExits(signal: AbortSignal): void {
  const refuse = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const options = { capture: true, passive: false, signal };
  for (const type of ['contextmenu', 'dragstart', 'drop', 'auxclick'])
    addEventListener(type, refuse, options);
  // A mouse's side buttons go back and forward, and the wheel zooms with Ctrl.
  addEventListener('mouseup', (event) => event.button > 2 && refuse(event), options);
  addEventListener('wheel', (event) => event.ctrlKey && refuse(event), options);
  // In fullscreen this takes Escape, Ctrl+W and Alt+Tab too.
  keyboard?.lock?.().catch(() => {});
  catchBack(signal);
  const lift = confine();
  signal.addEventListener('abort', () => {
    lift();
    keyboard?.unlock?.();
  });
}
