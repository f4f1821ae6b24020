import { type Replay, writeReplay } from '../../game/index.ts';
import { go } from '../../shell/router.ts';
import { readTabItem, writeTabItem } from '../../shell/tab-storage.ts';
import { openReplay, openReplayFile } from './opening.ts';

const KEY = 'stackglow.opened-replay';
let opened: Replay | null = null;

/** The replay that `#/replay/open` shows. The tab keeps it through a reload. */
export async function openedReplay(): Promise<Replay | null> {
  const stored = opened ? null : readTabItem(KEY);
  if (stored) opened = await openReplay(stored);
  return opened;
}

export function hasOpenedReplay(): boolean {
  return opened !== null || readTabItem(KEY) !== null;
}

export function watch(replay: Replay): void {
  opened = replay;
  writeTabItem(KEY, writeReplay(replay));
  go('replay/open');
}

export async function watchFile(file: File): Promise<void> {
  const replay = await openReplayFile(file);
  if (replay) watch(replay);
}
