import { signal } from '@preact/signals';
import { type Options, readOptions } from './options.ts';

/** `#/room/ABCD?lang=zh` has the name `room` and the argument `ABCD`. */
export interface Route {
  name: string;
  argument: string;
  options: Options;
  /** For options that only one screen knows. */
  query: URLSearchParams;
}

function readRoute(): Route {
  const [, name, argument, search] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const query = new URLSearchParams(search);
  return { name, argument, query, options: readOptions(query) };
}

export const route = signal(readRoute());
let confinedTo: { name: string; address: string } | null = null;
addEventListener('hashchange', () => {
  const opened = readRoute();
  if (confinedTo && opened.name !== confinedTo.name) history.pushState(null, '', confinedTo.address);
  else route.value = opened;
});

/** Undoes every move to another screen, by a link, the address bar or Back. Returns what lifts that. */
export function confine(): () => void {
  const confinement = { name: route.peek().name, address: location.href };
  confinedTo = confinement;
  return () => {
    if (confinedTo === confinement) confinedTo = null;
  };
}

/** Opens a screen afresh, even the one that is showing. */
export function go(path: string): void {
  if (location.hash === `#/${path}`) route.value = readRoute();
  else location.hash = `#/${path}`;
}

/** A full link to a screen of this copy of the game, wherever it is hosted. */
export function linkTo(path: string): string {
  return new URL(`#/${path}`, location.href).href;
}
