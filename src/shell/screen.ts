import type { ComponentType } from 'preact';
import type { Route } from './router.ts';
import type { Shell } from './shell.ts';

export interface ScreenProps {
  shell: Shell;
  route: Route;
}

export type Screen = ComponentType<ScreenProps>;

/** Fetches a screen's code, and whatever it needs before it can be shown. */
export type ScreenLoader = (route: Route, shell: Shell) => Promise<Screen>;
