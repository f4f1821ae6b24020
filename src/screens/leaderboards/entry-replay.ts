import type { Replay } from '../../game/index.ts';
import { Leaderboards } from '../../net/index.ts';
import { openReplay } from '../../play/replays/opening.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import { warn } from '../../ui/notices.tsx';
import { t as online } from '../online/text.ts';

/** The replay of a run or a match on the server. If there is none, the player is told why. */
export async function entryReplay(id: string): Promise<Replay | null> {
  const file = await new Leaderboards(OWN_SERVER).replay(id);
  if (typeof file !== 'string') return openReplay(file);
  warn(online(`fault_${file}`));
  return null;
}
