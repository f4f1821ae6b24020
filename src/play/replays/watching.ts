import type { Replay } from '../../game/index.ts';
import { go } from '../../shell/router.ts';
import { openReplayFile } from './opening.ts';

let opened: Replay | null = null;

/** The replay that `#/replay/open` shows. It lasts until the page is closed. */
export function openedReplay(): Replay | null {
  return opened;
}

export function watch(replay: Replay): void {
  opened = replay;
  go('replay/open');
}

export async function watchFile(file: File): Promise<void> {
  const replay = await openReplayFile(file);
  if (replay) watch(replay);
}
