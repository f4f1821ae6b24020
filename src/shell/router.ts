import { signal } from '@preact/signals';
import { type Options, readOptions } from './options.ts';

/** `#/room/ABCD?lang=zh` has the name `room` and the argument `ABCD`. */
export interface Route {
  name: string;
  argument: string;
  options: Options;
  /** The raw query, from which a screen reads options of its own. */
  query: URLSearchParams;
}

function readRoute(): Route {
  const [, name, argument, search] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const query = new URLSearchParams(search);
  return { name, argument, query, options: readOptions(query) };
}

export const route = signal(readRoute());
let previous: Route | null = null;
let confinedTo: { name: string; address: string } | null = null;
let holdsScreen: (() => boolean) | null = null;

/** Notes on a new entry of the browser's history whether the entry before it is one of the game's. */
function markEntry(followsScreen: boolean): void {
  if (history.state === null) history.replaceState({ followsScreen }, '');
}

markEntry(false);
addEventListener('hashchange', ({ oldURL }) => {
  const opened = readRoute();
  if (confinedTo && opened.name !== confinedTo.name) {
    history.pushState(null, '', confinedTo.address);
    return;
  }
  if (holdsScreen?.()) {
    history.pushState(null, '', oldURL);
    return;
  }
  markEntry(true);
  show(opened);
});

function show(opened: Route): void {
  previous = route.peek();
  route.value = opened;
}

export function previousRoute(): Route | null {
  return previous;
}

/** Whether this screen was opened from another of the game's, and not by a link. The answer outlasts a reload. */
export function wasOpenedFromScreen(): boolean {
  return Boolean(history.state?.followsScreen);
}

/** Returns to the screen that this one was opened from. If a link opened it, `fallback` is opened. */
export function goBack(fallback: string): void {
  if (wasOpenedFromScreen()) history.back();
  else go(fallback);
}

/** Asks `holds` before each move to another address, and undoes the move on a yes. It returns the function that ends this. */
export function guardLeaving(holds: () => boolean): () => void {
  holdsScreen = holds;
  return () => {
    if (holdsScreen === holds) holdsScreen = null;
  };
}

/** Undoes every move to another screen, by a link, the address bar or Back. It returns the function that ends this. */
export function confine(): () => void {
  const confinement = { name: route.peek().name, address: location.href };
  confinedTo = confinement;
  return () => {
    if (confinedTo === confinement) confinedTo = null;
  };
}

/** Opens a screen afresh, even the one that is showing. */
export function go(path: string): void {
  if (location.hash === `#/${path}`) show(readRoute());
  else location.hash = `#/${path}`;
}

/** Puts a screen's chosen tab in the address, so that a reload and Back return to it. The screen is not opened again. */
export function replacePath(path: string): void {
  history.replaceState(history.state, '', location.hash.replace(/^[^?]*/, `#/${path}`));
}

/** A full link to a screen of this copy of the game, wherever it is hosted. */
export function linkTo(path: string): string {
  return new URL(`#/${path}`, location.href).href;
}
