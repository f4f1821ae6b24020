import './replay.css';
import type { Replay } from '../../game/index.ts';
import { Corner } from '../../play/chrome.tsx';
import { pageCoach } from '../../play/coach.ts';
import { JourneyHud } from '../../play/journey/hud.tsx';
import { storedDeck } from '../../play/mistakes/deck-store.ts';
import type { WellBinding } from '../../play/presenter.ts';
import { Wells } from '../../play/wells/wells.tsx';
import { useActivity } from '../../shell/activity.ts';
import type { Shell } from '../../shell/shell.ts';
import { IconButton } from '../../ui/widgets.tsx';
import { BookmarkStore } from './bookmark.ts';
import { ReviewPanel } from './review/panel.tsx';
import { ReviewSession, type ViewerOptions } from './review/review-session.ts';
import { WellMarks } from './review/well-marks.tsx';
import { t } from './text.ts';
import { Transport } from './transport.tsx';

export function ViewerScreen({
  shell,
  replay,
  options,
}: {
  shell: Shell;
  replay: Replay;
  options: ViewerOptions;
}) {
  const session = useActivity(shell, () => {
    // A link to the clean view is for a stream, where each load plays from the start.
    const bookmarks = options.clean ? undefined : new BookmarkStore(replay, location.hash);
    return new ReviewSession(shell, replay, options, { coach: pageCoach, deck: storedDeck(), bookmarks });
  });
  const reveal = () => {
    session.clean.value = false;
  };
  const reviewing = session.reviewing.value && !session.clean.value;
  const over = ({ near }: WellBinding) =>
    near && (
      <>
        {session.course && <JourneyHud presenter={session.course} />}
        {reviewing && <WellMarks session={session} />}
      </>
    );
  return (
    <div class={reviewing ? 'play viewer reviewing' : 'play viewer'} data-layer>
      <Wells presenter={session.presenter} over={over} />
      {reviewing && <ReviewPanel session={session} />}
      {session.clean.value ? (
        <div
          class={shell.device.value === 'touch' ? 'corner leave-clean whole-screen' : 'corner leave-clean'}
        >
          <IconButton action="clean" icon="close" label={t('showControls')} onClick={reveal} />
        </div>
      ) : (
        <>
          <Transport session={session} />
          <Corner />
        </>
      )}
    </div>
  );
}
