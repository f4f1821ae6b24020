import { type Replay, readReplay } from '../../game/index.ts';
import type { Library } from '../../storage/index.ts';
import { warn } from '../../ui/notices.tsx';
import { causeOf, t } from '../../ui/text/messages.ts';

/** The replay of a game in the history. If it cannot be read, the player is told why. */
export async function storedReplay(library: Library, id: number): Promise<Replay | null> {
  try {
    const text = await library.replay(id);
    if (text === undefined) throw new Error(t('noSuchReplay'));
    return readReplay(new TextEncoder().encode(text));
  } catch (error) {
    warn(t('cannotOpen', { name: t('theReplay'), cause: causeOf(error) }));
    return null;
  }
}
