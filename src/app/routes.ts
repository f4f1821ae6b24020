import type { ComponentType } from 'preact';
import { SOLO_MODES } from '../game/index.ts';
import type { Route } from './router.ts';
import type { Shell } from './shell.ts';
import { soloScreen } from './solo/solo-screen.tsx';
import { TitleScreen } from './title-screen.tsx';

export interface ScreenProps {
  shell: Shell;
  route: Route;
}

export type Screen = ComponentType<ScreenProps>;

/** The screen of each route's name. All but the title and the solo modes load on demand. */
export const ROUTES = new Map<string, (route: Route) => Promise<Screen>>([
  ['', async () => TitleScreen],
  ...SOLO_MODES.map((mode): [string, (route: Route) => Promise<Screen>] => [
    mode,
    (route) => soloScreen(mode, route),
  ]),
  ['versus', async () => (await import('./versus/versus-screen.tsx')).VersusScreen],
]);
