import { effect } from '@preact/signals';
import { run } from '../../../audio/effects/effect.ts';
import { BELL } from '../../../audio/instruments/basic.ts';
import { EntrantClient, EVENT_PAGES } from '../../../net/events/index.ts';
import { OWN_SERVER } from '../../../shell/own-server.ts';
import { go, route } from '../../../shell/router.ts';
import type { Shell } from '../../../shell/shell.ts';
import { warn } from '../../../ui/notices.tsx';
import { Attendance } from './attendance.ts';
import { t } from './text.ts';

/** A rising peal, twice, which nothing in a game sounds like. */
const CALL = {
  notes: [0, 0.7].flatMap((from) => run(BELL, 0.8, [0, 2, 3, 5], 0.11, from)),
  pitch: 72,
  reverb: 0.3,
};
const VIBRATION_MS = [200, 100, 200];
/** The screens on which a player waits. A call brings them back from these. */
const WAITING_ROUTES = ['practice', 'ranked', 'event', 'events', ''];

let attended: Attendance | null = null;
let stopWatching = () => {};

function stopAttending(): void {
  stopWatching();
  attended?.stop();
  attended = null;
}

/** Shows the call on the tab itself, until the tab is looked at. */
function markTab(): void {
  const { title } = document;
  if (!document.hidden || title === t('calledTitle')) return;
  document.title = t('calledTitle');
  document.addEventListener('visibilitychange', () => Object.assign(document, { title }), { once: true });
}

/** The page follows one event at a time, and goes on doing so on other screens, so that a player can warm up. */
export function attend({ sound }: Shell, key: string): Attendance {
  if (attended?.key === key) return attended;
  const play = sound.register({ call: CALL });
  const isOnPage = () => route.peek().name === 'join';
  stopAttending();
  const attendance = new Attendance({
    key,
    clientFor: (token) => new EntrantClient(OWN_SERVER, key, token),
    isWatched: () => isOnPage() && !document.hidden,
    call({ settings }) {
      play('call');
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATION_MS);
      markTab();
      if (WAITING_ROUTES.includes(route.peek().name)) go(EVENT_PAGES.join(key));
      else if (!isOnPage()) warn(t('calledElsewhere', { event: settings.name }));
    },
  });
  attended = attendance;
  stopWatching = effect(() => {
    const hasNothingToCome = (attendance.view.value?.phase ?? 'finished') === 'finished';
    if (route.value.name !== 'join' && hasNothingToCome) stopAttending();
  });
  return attendance;
}
