import { type Replay, writeReplay } from '../../game/index.ts';
import { go, linkTo } from '../../shell/router.ts';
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

function keep(replay: Replay): void {
  opened = replay;
  writeTabItem(KEY, writeReplay(replay));
}

export function watch(replay: Replay): void {
  keep(replay);
  go('replay/open');
}

const reviewPath = (seat: number | null) => `replay/open?review=${seat === null ? 'on' : seat + 1}`;

/** Opens the review of a game that was just played from this seat. */
export function review(replay: Replay, seat = 0): void {
  keep(replay);
  go(reviewPath(seat));
}

/** Opens the review in a new tab if it can, so that this one stays in its room. The new tab inherits this one's storage. */
export function reviewAside(replay: Replay, seat: number | null): void {
  keep(replay);
  if (readTabItem(KEY) === null || !open(linkTo(reviewPath(seat)))) go(reviewPath(seat));
}

export async function watchFile(file: File): Promise<void> {
  const replay = await openReplayFile(file);
  if (replay) watch(replay);
}
