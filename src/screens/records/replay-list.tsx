import { REPLAY_FILE_TYPES } from '../../play/replays/opening.ts';
import { t as replays } from '../../play/replays/text.ts';
import { hasOpenedReplay, watchFile } from '../../play/replays/watching.ts';
import { go } from '../../shell/router.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { pickFile } from '../../ui/files.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { Footer, useEditing } from './editing.tsx';
import { History } from './history.tsx';

export function ReplayList({ shell }: ScreenProps) {
  const { actions, undo } = useEditing(shell);
  return (
    <Overlay>
      <Sheet class="records" title={common('replays')} onClose={() => go('')}>
        <div class="actions">
          <Button action="open-replay" primary onClick={() => pickFile(REPLAY_FILE_TYPES, watchFile)}>
            {replays('openFile')}
          </Button>
          {hasOpenedReplay() && (
            <Button action="continue-replay" onClick={() => go('replay/open')}>
              {replays('continueWatching')}
            </Button>
          )}
          <span class="muted">{replays('dropHelp')}</span>
        </div>
        <div class="scrolls">
          <History library={shell.library} {...actions} />
        </div>
        <Footer shell={shell} undo={undo} />
      </Sheet>
    </Overlay>
  );
}
