import { type Replay, readReplay } from '../../game/index.ts';
import { Leaderboards } from '../../net/index.ts';
import { warn } from '../../ui/notices.tsx';
import { causeOf, t as messages } from '../../ui/text/messages.ts';
import { OWN_SERVER } from '../online/entry.ts';
import { t as online } from '../online/text.ts';

/** The replay of a run or a match on the server. If there is none, the player is told why. */
export async function entryReplay(id: string): Promise<Replay | null> {
  const file = await new Leaderboards(OWN_SERVER).replay(id);
  try {
    if (typeof file !== 'string') return readReplay(file);
    warn(online(`fault_${file}`));
  } catch (error) {
    warn(messages('cannotOpen', { name: messages('theReplay'), cause: causeOf(error) }));
  }
  return null;
}
