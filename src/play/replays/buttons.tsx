import { useEffect } from 'preact/hooks';
import { type Replay, writeReplayParts } from '../../game/index.ts';
import { download } from '../../ui/files.ts';
import { t as messages } from '../../ui/text/messages.ts';
import { Button } from '../../ui/widgets.tsx';
import { t } from '../results/text.ts';
import { tryOpening } from './opening.ts';
import { review, watch } from './watching.ts';

export function saveReplay(replay: Replay): void {
  const stamp = new Date(replay.date).toISOString().slice(0, 19).replace(/[T:]/g, '-');
  const name = `stackglow-${replay.rounds[0].setup.mode}-${stamp}`;
  const parts = writeReplayParts(replay);
  for (const [n, part] of parts.entries())
    download(parts.length > 1 ? `${name}-part-${n + 1}.json` : `${name}.json`, part);
}

export function ReplayButtons({ replay, watching }: { replay: Replay; watching?: boolean }) {
  // It is fetched ahead, because Safari allows a copy only straight after a press. A failure shows at the press.
  useEffect(() => void import('./links.ts').catch(() => {}), []);
  const copyLink = () =>
    tryOpening(messages('theLink'), async () => (await import('./links.ts')).copyReplayLink(replay));
  return (
    <>
      {!watching && (
        <>
          <Button action="review" onClick={() => review(replay)}>
            {t('review')}
          </Button>
          <Button action="watch-replay" onClick={() => watch(replay)}>
            {t('watch')}
          </Button>
        </>
      )}
      <Button action="save-replay" once onClick={() => saveReplay(replay)}>
        {t('saveReplay')}
      </Button>
      {replay.names.length === 1 && (
        <Button action="share-replay" onClick={copyLink}>
          {t('shareLink')}
        </Button>
      )}
    </>
  );
}
