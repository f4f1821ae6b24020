import { checkSize, MAX_REPLAY_BYTES, type Replay, readReplay } from '../../game/index.ts';
import { hasTetrioName, readEitherKind } from '../../imports/either-kind.ts';
import type { Library } from '../../storage/index.ts';
import { warn } from '../../ui/notices.tsx';
import { causeOf, t } from '../../ui/text/messages.ts';

/** Returns what `read` gives. If it throws, the player is told why `name` cannot be opened, and nothing changes. */
export async function tryOpening<T>(name: string, read: () => T | Promise<T>): Promise<T | null> {
  try {
    return await read();
  } catch (error) {
    warn(t('cannotOpen', { name, cause: causeOf(error) }));
    return null;
  }
}

/** A replay file's contents, as the server or the browser's storage gives them. */
export function openReplay(contents: string | Uint8Array): Promise<Replay | null> {
  return tryOpening(t('theReplay'), () =>
    // The first release stored matches of any size.
    readReplay(typeof contents === 'string' ? new TextEncoder().encode(contents) : contents, {
      maxBytes: Number.POSITIVE_INFINITY,
    }),
  );
}

/** What a file picker offers for `openReplayFile`. */
export const REPLAY_FILE_TYPES = '.json,application/json,.ttrm,.ttr';

async function readOwnFile(file: File): Promise<Replay> {
  checkSize(file.size, MAX_REPLAY_BYTES);
  return readReplay(new Uint8Array(await file.arrayBuffer()));
}

async function importFile(file: File): Promise<Replay> {
  return (await import('../../imports/tetrio/in-worker.ts')).importInWorker(file);
}

/** Opens one of our replays or one of TETR.IO's. */
export function openReplayFile(file: File): Promise<Replay | null> {
  return tryOpening(file.name, () =>
    readEitherKind(hasTetrioName(file.name), {
      own: () => readOwnFile(file),
      tetrio: () => importFile(file),
    }),
  );
}

/** The replay of a game in the history. */
export function openStoredReplay(library: Library, id: number): Promise<Replay | null> {
  return tryOpening(t('theReplay'), async () => {
    const text = await library.replay(id);
    if (text === undefined) throw new Error(t('noSuchReplay'));
    return openReplay(text);
  });
}
