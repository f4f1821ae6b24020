import type { Replay } from '../../game/index.ts';
import { openReplayLink } from '../../play/replays/links.ts';
import { openStoredReplay } from '../../play/replays/opening.ts';
import { openedReplay } from '../../play/replays/watching.ts';
import { oneOf, readWith } from '../../shell/options.ts';
import type { Route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import type { Shell } from '../../shell/shell.ts';
import { warn } from '../../ui/notices.tsx';
import { ReplayList } from '../records/records-screen.tsx';
import { ViewerScreen } from './viewer-screen.tsx';

async function replayOf({ argument, query }: Route, { library }: Shell): Promise<Replay | null> {
  if (argument === 'open') return openedReplay();
  if (argument) return openStoredReplay(library, Number.parseInt(argument, 10) || 0);
  const entry = query.get('entry');
  if (entry !== null) return (await import('../leaderboards/entry-replay.ts')).entryReplay(entry);
  const data = query.get('data');
  return data === null ? null : openReplayLink(data);
}

/** `#/replay` lists the stored games and `#/replay/ID` plays one. `?data=…` is in the link, `?entry=ID` on the server. */
export async function replayScreen(route: Route, shell: Shell): Promise<Screen> {
  const replay = await replayOf(route, shell);
  const { view, errors } = readWith({ view: oneOf(['clean']) }, route.query);
  for (const error of errors) warn(error());
  return replay ? () => <ViewerScreen shell={shell} replay={replay} clean={view === 'clean'} /> : ReplayList;
}
