import { checkSize, MAX_REPLAY_BYTES, type Replay, readReplay } from '../../game/index.ts';
import { go } from '../../shell/router.ts';
import { warn } from '../../ui/notices.tsx';
import { causeOf, t } from '../../ui/text/messages.ts';

let opened: Replay | null = null;

/** The replay that `#/replay/open` shows. It lasts until the page is closed. */
export function openedReplay(): Replay | null {
  return opened;
}

export function watch(replay: Replay): void {
  opened = replay;
  go('replay/open');
}

/** A file that cannot be read changes nothing. */
export async function watchFile(file: File): Promise<void> {
  try {
    checkSize(file.size, MAX_REPLAY_BYTES);
    watch(readReplay(new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    warn(t('cannotOpen', { name: file.name, cause: causeOf(error) }));
  }
}

export function acceptDroppedFiles(): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void watchFile(file);
  });
}
