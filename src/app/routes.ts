import { SOLO_MODES } from '../game/index.ts';
import { soloScreen } from '../screens/solo/solo-screen.tsx';
import { TitleScreen } from '../screens/title/title-screen.tsx';
import type { ScreenLoader } from '../shell/screen.ts';

/** The screen of each route's name. All but the title and the solo modes load on demand. */
export const ROUTES = new Map<string, ScreenLoader>([
  ['', async () => TitleScreen],
  ...SOLO_MODES.map((mode): [string, ScreenLoader] => [
    mode,
    (route, shell) => soloScreen(mode, route, shell),
  ]),
  ['journey', async (route) => (await import('../screens/journey/journey-screen.tsx')).journeyScreen(route)],
  ['learn', async (route) => (await import('../screens/learn/learn-screen.tsx')).learnScreen(route)],
  ['practice', async () => (await import('../screens/practice/practice-screen.tsx')).PracticeScreen],
  [
    'replay',
    async (route, shell) => (await import('../screens/replay/replay-screen.tsx')).replayScreen(route, shell),
  ],
  ['puzzle', async (route) => (await import('../screens/puzzle/puzzle-screen.tsx')).puzzleScreen(route)],
  ['deck', async (route) => (await import('../screens/mistakes/deck-screen.tsx')).deckScreen(route)],
  ['retry', async () => (await import('../screens/mistakes/retry-screen.tsx')).retryScreen()],
  ['jump', async () => (await import('../screens/jump/jump-screen.tsx')).JumpScreen],
  ['records', async () => (await import('../screens/records/records-screen.tsx')).RecordsScreen],
  [
    'leaderboards',
    async () => (await import('../screens/leaderboards/leaderboards-screen.tsx')).LeaderboardsScreen,
  ],
  [
    'ranked',
    async (route) => (await import('../screens/leaderboards/ranked-screen.tsx')).rankedScreen(route),
  ],
  ['settings', async () => (await import('../screens/settings/settings-screen.tsx')).SettingsScreen],
  ['versus', async (route) => (await import('../screens/versus/versus-screen.tsx')).versusScreen(route)],
  ['kiosk', async (route) => (await import('../screens/kiosk/kiosk-screen.tsx')).kioskScreen(route)],
  ['scores', async (route) => (await import('../screens/scores/scores-screen.tsx')).scoresScreen(route)],
  [
    'operator',
    async (route) => (await import('../screens/operator/operator-screen.tsx')).operatorScreen(route),
  ],
  ['online', async () => (await import('../screens/online/online-screen.tsx')).onlineScreen()],
  ['queue', async (route) => (await import('../screens/queue/queue-screen.tsx')).queueScreen(route)],
  ['room', async () => (await import('../screens/online/room-screen.tsx')).RoomScreen],
  [
    'watch',
    async (_, shell) => {
      shell.clearOverlay();
      return (await import('../screens/watch/watch-screen.tsx')).WatchScreen;
    },
  ],
  ['events', async (route) => (await import('../screens/events/events-screen.tsx')).eventsScreen(route)],
  ['event', async () => (await import('../screens/events/event-screen.tsx')).EventScreen],
  ['join', async () => (await import('../screens/events/player/player-screen.tsx')).PlayerScreen],
  ['desk', async () => (await import('../screens/events/desk/desk-screen.tsx')).DeskScreen],
  [
    'onair',
    async (_, shell) => {
      shell.clearOverlay();
      return (await import('../screens/watch/event/event-on-air.tsx')).EventOnAir;
    },
  ],
  ['broadcast', async () => (await import('../screens/watch/builder-screen.tsx')).BuilderScreen],
]);
