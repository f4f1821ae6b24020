import { packReplay, type Replay, writeReplayParts } from '../../game/index.ts';
import { linkTo } from '../../shell/router.ts';
import { copyText, download } from '../../ui/files.ts';
import { warn } from '../../ui/notices.tsx';
import { Button } from '../../ui/widgets.tsx';
import { t } from '../results/text.ts';
import { watch } from './watching.ts';

export function saveReplay(replay: Replay): void {
  const stamp = new Date(replay.date).toISOString().slice(0, 19).replace(/[T:]/g, '-');
  const name = `stackglow-${replay.rounds[0].setup.mode}-${stamp}`;
  const parts = writeReplayParts(replay);
  for (const [n, part] of parts.entries())
    download(parts.length > 1 ? `${name}-part-${n + 1}.json` : `${name}.json`, part);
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
