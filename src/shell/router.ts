import { signal } from '@preact/signals';
import { type Options, readOptions } from './options.ts';

/** `#/room/ABCD?lang=zh` has the name `room` and the argument `ABCD`. */
export interface Route {
  name: string;
  argument: string;
  options: Options;
  /** The raw query, from which a screen reads options of its own. */
  query: URLSearchParams;
  /** Names the entry of the browser's history. A reload, Back and Forward keep it, and a screen opened afresh gets a new one. */
  entry: string;
}

/** Says whether to undo a move, which was made by Back or Forward, or else by a link. */
type Guard = (by: 'history' | 'link') => boolean;

const newEntry = () => Math.random().toString(36).slice(2);

/** Names a new entry of the browser's history, and notes on it whether the entry before it is one of the game's. */
function markEntry(followsScreen: boolean): void {
  if (!history.state?.entry) history.replaceState({ followsScreen, entry: newEntry(), ...history.state }, '');
}

function readRoute(): Route {
  const [, name, argument, search] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const query = new URLSearchParams(search);
  return { name, argument, query, options: readOptions(query), entry: history.state?.entry };
}

markEntry(false);
export const route = signal(readRoute());
let previous: Route | null = null;
let confinedTo: { name: string; address: string } | null = null;
let holdsScreen: Guard | null = null;
let isGoingBack = false;

addEventListener('hashchange', ({ oldURL }) => {
  if (confinedTo && readRoute().name !== confinedTo.name) undoMove(confinedTo.address);
  else if (holdsScreen?.(history.state ? 'history' : 'link')) undoMove(oldURL);
  else {
    markEntry(true);
    showAddress();
  }
});

function undoMove(address: string): void {
  history.pushState({ followsScreen: true, entry: route.peek().entry }, '', address);
  isGoingBack = false;
}

function showAddress(): void {
  previous = route.peek();
  route.value = readRoute();
}

/** The page calls this once the route's screen has taken the place of the last one. */
export function noteScreenShown(): void {
  isGoingBack = false;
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
  // A screen stays until the next has loaded, and a second press on it must not go back further.
  if (isGoingBack) return;
  isGoingBack = wasOpenedFromScreen();
  if (isGoingBack) history.back();
  else go(fallback);
}

/** Asks `holds` before each move to another address, and undoes the move on a yes. It returns the function that ends this. */
export function guardLeaving(holds: Guard): () => void {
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
  if (location.hash !== `#/${path}`) {
    location.hash = `#/${path}`;
    return;
  }
  history.replaceState({ ...history.state, entry: newEntry() }, '');
  showAddress();
}

/** Opens a screen in this one's place in the history, so that Back does not return to this one. */
export function redirect(path: string): void {
  history.replaceState({ followsScreen: wasOpenedFromScreen(), entry: newEntry() }, '', `#/${path}`);
  showAddress();
}

/** Puts a screen's chosen tab in the address, so that a reload and Back return to it. The screen is not opened again. */
export function replacePath(path: string): void {
  history.replaceState(history.state, '', location.hash.replace(/^[^?]*/, `#/${path}`));
}

/** A full link to a screen of this copy of the game, wherever it is hosted. */
export function linkTo(path: string): string {
  return new URL(`#/${path}`, location.href).href;
}
