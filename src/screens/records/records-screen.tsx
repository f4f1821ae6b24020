import { useState } from 'preact/hooks';
import { BEST_MODES, type BestMode } from '../../game/index.ts';
import { saveReplay } from '../../play/replays/buttons.tsx';
import { openStoredReplay, REPLAY_FILE_TYPES } from '../../play/replays/opening.ts';
import { t as replays } from '../../play/replays/text.ts';
import { hasOpenedReplay, watchFile } from '../../play/replays/watching.ts';
import { ExportAdvice } from '../../shell/export-advice.tsx';
import { go, replacePath } from '../../shell/router.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import type { Shell } from '../../shell/shell.ts';
import type { GameRecord } from '../../storage/index.ts';
import { pickFile } from '../../ui/files.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet, Tabs } from '../../ui/widgets.tsx';
import { exportRecords, importRecords } from './backup.ts';
import { Bests } from './bests.tsx';
import { History, type RecordActions } from './history.tsx';
import { t } from './text.ts';
import { ownChanges, useGames } from './use-games.ts';

interface Editing {
  actions: RecordActions;
  /** Puts back the game that was deleted last, if one was. */
  undo?(): void;
}

function useEditing({ library }: Shell): Editing {
  const [removals, setRemovals] = useState<(() => Promise<void>)[]>([]);
  const actions: RecordActions = {
    onWatch: ({ id }) => go(`replay/${id}`),
    onSave: ({ id }) => openStoredReplay(library, id).then((replay) => replay && saveReplay(replay)),
    onRemove: async (record) => {
      const restore = await library.remove(record);
      setRemovals((earlier) => [...earlier, restore]);
      ownChanges.value++;
    },
  };
  const restore = removals.at(-1);
  async function undo(): Promise<void> {
    await restore?.();
    setRemovals((all) => all.filter((each) => each !== restore));
    ownChanges.value++;
  }
  return { actions, undo: restore && undo };
}

function Footer({ shell: { library }, undo }: Pick<Editing, 'undo'> & { shell: Shell }) {
  const hasGames = Boolean(useGames(library, () => library.latest(1))?.length);
  return (
    <footer>
      {undo && (
        <div class="actions">
          <span role="status">{t('removed')}</span>
          <Button action="undo-remove" onClick={undo}>
            {t('undo')}
          </Button>
        </div>
      )}
      {hasGames && <ExportAdvice />}
      <div class="actions">
        <Button action="export-records" onClick={() => exportRecords(library)}>
          {t('export')}
        </Button>
        <Button
          action="import-records"
          onClick={() => pickFile('.json,application/json', (file) => importRecords(file, library))}
        >
          {t('import')}
        </Button>
      </div>
    </footer>
  );
}

export function RecordsScreen({ shell, route }: ScreenProps) {
  const { actions, undo } = useEditing(shell);
  const [mode, setMode] = useState(BEST_MODES.find((name) => name === route.argument) ?? BEST_MODES[0]);
  const showMode = (chosen: BestMode) => {
    setMode(chosen);
    replacePath(`records/${chosen}`);
  };
  const race = ({ rules, goal, difficulty }: GameRecord) => {
    const category = difficulty
      ? `difficulty=${difficulty}`
      : `rules=${rules}${goal ? `&lines=${goal}` : ''}`;
    go(`${mode}?${category}&ghost=on`);
  };
  return (
    <Overlay>
      <Sheet class="records" title={common('records')} onClose={() => go('')}>
        <Tabs tabs={BEST_MODES} current={mode} nameOf={common} onChange={showMode} />
        <div class="scrolls" role="tabpanel" aria-label={common(mode)}>
          <Bests
            key={mode}
            mode={mode}
            library={shell.library}
            onPlay={() => go(mode)}
            onRace={race}
            {...actions}
          />
        </div>
        <Footer shell={shell} undo={undo} />
      </Sheet>
    </Overlay>
  );
}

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
