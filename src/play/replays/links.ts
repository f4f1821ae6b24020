// Links are compressed, and the code for that is kept out of the first download: import this file on demand.
import { packReplay, type Replay, unpackReplay } from '../../game/index.ts';
import { linkTo } from '../../shell/router.ts';
import { copyText } from '../../ui/files.ts';
import { warn } from '../../ui/notices.tsx';
import { t as messages } from '../../ui/text/messages.ts';
import { t } from '../results/text.ts';
import { tryOpening } from './opening.ts';

export function copyReplayLink(replay: Replay): void {
  try {
    void copyText(linkTo(`replay?data=${packReplay(replay)}`));
  } catch {
    warn(t('tooLongForLink'));
  }
}

export function openReplayLink(data: string): Promise<Replay | null> {
  return tryOpening(messages('theLink'), () => unpackReplay(data));
}
