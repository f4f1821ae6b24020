import { type Replay, writeReplay } from '../../game/index.ts';
import { warnOfStorage } from '../../shell/preferences.ts';
import { go, linkTo } from '../../shell/router.ts';
import { readTabItem, writeTabItem } from '../../shell/tab-storage.ts';
import { openReplay, openReplayFile } from './opening.ts';

/** The tab's item is the replay's text, or the number of a replay that was too large for it. */
const KEY = 'stackglow.opened-replay';
let opened: Replay | null = null;

async function largeReplays() {
  return new (await import('../../storage/large-replays.ts')).LargeReplays(warnOfStorage);
}

/** The replay that `#/replay/open` shows. The tab keeps it through a reload. */
export async function openedReplay(): Promise<Replay | null> {
  const item = opened ? null : readTabItem(KEY);
  const text = item && /^\d+$/.test(item) ? await (await largeReplays()).get(Number(item)) : item;
  if (text) opened = await openReplay(text);
  return opened;
}

export function hasOpenedReplay(): boolean {
  return opened !== null || readTabItem(KEY) !== null;
}

async function keep(replay: Replay): Promise<void> {
  opened = replay;
  const text = writeReplay(replay);
  writeTabItem(KEY, text);
  if (readTabItem(KEY) !== null) return;
  const id = await largeReplays().then(
    (replays) => replays.add(text),
    () => undefined,
  );
  if (id !== undefined && opened === replay) writeTabItem(KEY, String(id));
}

export function watch(replay: Replay): void {
  void keep(replay);
  go('replay/open');
}

const reviewPath = (seat: number | null) => `replay/open?review=${seat === null ? 'on' : seat + 1}`;

/** Opens the review of a game that was just played from this seat. */
export function review(replay: Replay, seat = 0): void {
  void keep(replay);
  go(reviewPath(seat));
}

/** Opens the review in a new tab if it can, so that this one stays in its room. The new tab inherits this one's storage. */
export async function reviewAside(replay: Replay, seat: number | null): Promise<void> {
  await keep(replay);
  if (readTabItem(KEY) === null || !open(linkTo(reviewPath(seat)))) go(reviewPath(seat));
}

export async function watchFile(file: File): Promise<void> {
  const replay = await openReplayFile(file);
  if (replay) watch(replay);
}
