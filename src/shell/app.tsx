import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Notices, warn } from '../ui/notices.tsx';
import { t as common } from '../ui/text/common.ts';
import { t } from '../ui/text/messages.ts';
import { textReady } from '../ui/text/table.ts';
import { noteScreenShown, type Route, redirect, route } from './router.ts';
import type { Screen, ScreenLoader } from './screen.ts';
import type { Shell } from './shell.ts';
import { SoundPrompt } from './sound-prompt.tsx';

function SoundLock({ shell }: { shell: Shell }) {
  const wanted = shell.preferences.current.value.sound.master > 0;
  if (shell.soundState.value !== 'locked' || !wanted) return null;
  return <SoundPrompt playing={shell.phase.value === 'playing'} />;
}

let visits = 0;

/** Shows the screen of the route. The last screen stays until the next has loaded. */
export function App({ shell, routes }: { shell: Shell; routes: ReadonlyMap<string, ScreenLoader> }) {
  const [shown, show] = useState<{ Screen: Screen; route: Route; visit: number } | null>(null);
  useEffect(
    () =>
      route.subscribe(async (opened) => {
        const visit = ++visits;
        const load = routes.get(opened.name);
        await textReady();
        for (const error of opened.options.errors) warn(error());
        const Screen = await load?.(opened, shell).catch(() => undefined);
        // The screen's own text may still have to be fetched in the player's language.
        await textReady();
        if (visit !== visits) return;
        if (Screen) return show({ Screen, route: opened, visit });
        warn(load ? t('screenFailed') : t('badRoute', { route: opened.name.slice(0, 40) }));
        redirect('');
      }),
    [shell, routes],
  );
  useLayoutEffect(noteScreenShown, [shown]);
  return (
    <>
      {shown ? (
        <shown.Screen key={shown.visit} shell={shell} route={shown.route} />
      ) : (
        <p class="message-page muted">{common('loading')}</p>
      )}
      <SoundLock key={shown?.visit} shell={shell} />
      <Notices />
    </>
  );
}
