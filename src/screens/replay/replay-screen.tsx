import { MAX_PLAYERS, type Replay } from '../../game/index.ts';
import { openReplayLink } from '../../play/replays/links.ts';
import { openStoredReplay } from '../../play/replays/opening.ts';
import { hasOpenedReplay, openedReplay } from '../../play/replays/watching.ts';
import { between, type OptionReader, oneOf, readWith } from '../../shell/options.ts';
import type { Route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import type { Shell } from '../../shell/shell.ts';
import { warn } from '../../ui/notices.tsx';
import { textReady } from '../../ui/text/table.ts';
import { ReplayList } from '../records/replay-list.tsx';
import { t } from './text.ts';
import { ViewerScreen } from './viewer-screen.tsx';

const PLAYER = between(1, MAX_PLAYERS);
/** `review=on` opens the review, and a number opens it on that player's well. */
const REVIEW_OPTION: OptionReader<number | 'on'> = {
  read: (text) => (text === 'on' ? text : PLAYER.read(text)),
  allowed: () => `on, ${PLAYER.allowed()}`,
};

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
  const { view, review, errors } = readWith({ view: oneOf(['clean']), review: REVIEW_OPTION }, route.query);
  for (const error of errors) warn(error());
  await textReady();
  if (route.argument === 'open' && !hasOpenedReplay()) warn(t('notInThisTab'));
  if (!replay) return ReplayList;
  const named = typeof review === 'number' && review <= replay.names.length ? review - 1 : null;
  // A game of the history was played from the first seat. A link's game may be anybody's.
  const ownSeat = route.argument === 'open' ? named : route.argument ? 0 : null;
  const options = { clean: view === 'clean', reviews: review !== undefined, seat: named ?? 0, ownSeat };
  return () => <ViewerScreen shell={shell} replay={replay} options={options} />;
}
