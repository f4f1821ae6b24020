import { packReplay, type Replay, writeReplay } from '../../game/index.ts';
import { linkTo } from '../../shell/router.ts';
import { copyText, download } from '../../ui/files.ts';
import { warn } from '../../ui/notices.tsx';
import { Button } from '../../ui/widgets.tsx';
import { t } from '../results/text.ts';
import { watch } from './watching.ts';

export function saveReplay(replay: Replay): void {
  const stamp = new Date(replay.date).toISOString().slice(0, 19).replace(/[T:]/g, '-');
  download(`stackglow-${replay.rounds[0].setup.mode}-${stamp}.json`, writeReplay(replay));
}

function copyLink(replay: Replay): void {
  try {
    void copyText(linkTo(`replay?data=${packReplay(replay)}`));
  } catch {
    warn(t('tooLongForLink'));
  }
}

export function ReplayButtons({ replay, watching }: { replay: Replay; watching?: boolean }) {
  return (
    <>
      {!watching && (
        <Button action="watch-replay" onClick={() => watch(replay)}>
          {t('watch')}
        </Button>
      )}
      <Button action="save-replay" onClick={() => saveReplay(replay)}>
        {t('saveReplay')}
      </Button>
      {replay.names.length === 1 && (
        <Button action="share-replay" onClick={() => copyLink(replay)}>
          {t('shareLink')}
        </Button>
      )}
    </>
  );
}
