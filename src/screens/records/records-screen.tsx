import { useEffect, useState } from 'preact/hooks';
import { SOLO_MODES, type SoloMode } from '../../game/index.ts';
import { saveReplay } from '../../play/replays/buttons.tsx';
import { openStoredReplay } from '../../play/replays/opening.ts';
import { t } from '../../play/replays/text.ts';
import { watchFile } from '../../play/replays/watching.ts';
import { go } from '../../shell/router.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import type { Shell } from '../../shell/shell.ts';
import type { GameRecord } from '../../storage/index.ts';
import { pickFile } from '../../ui/files.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet, Tabs } from '../../ui/widgets.tsx';
import { Bests } from './bests.tsx';
import { History, type RecordActions } from './history.tsx';

function useRecords({ library }: Shell): [GameRecord[] | null, RecordActions] {
  const [records, setRecords] = useState<GameRecord[] | null>(null);
  useEffect(() => void library.records().then(setRecords), [library]);
  const actions: RecordActions = {
    onWatch: ({ id }) => go(`replay/${id}`),
    onSave: ({ id }) => openStoredReplay(library, id).then((replay) => replay && saveReplay(replay)),
    onRemove: async (record) => {
      await library.remove(record);
      setRecords(await library.records());
    },
  };
  return [records, actions];
}

export function RecordsScreen({ shell }: ScreenProps) {
  const [records, actions] = useRecords(shell);
  const [mode, setMode] = useState<SoloMode>('sprint');
  const race = ({ rules, goal }: GameRecord) =>
    go(`${mode}?rules=${rules}${goal ? `&lines=${goal}` : ''}&ghost=on`);
  return (
    <Overlay>
      <Sheet class="records" title={common('records')} onClose={() => go('')}>
        <Tabs tabs={SOLO_MODES} current={mode} nameOf={common} onChange={setMode} />
        <div class="scrolls" role="tabpanel" aria-label={common(mode)}>
          {records && (
            <Bests
              key={mode}
              mode={mode}
              records={records}
              onPlay={() => go(mode)}
              onRace={race}
              {...actions}
            />
          )}
        </div>
      </Sheet>
    </Overlay>
  );
}

export function ReplayList({ shell }: ScreenProps) {
  const [records, actions] = useRecords(shell);
  return (
    <Overlay>
      <Sheet class="records" title={common('replays')} onClose={() => go('')}>
        <div class="actions">
          <Button action="open-replay" primary onClick={() => pickFile('.json,application/json', watchFile)}>
            {t('openFile')}
          </Button>
          <span class="muted">{t('dropHelp')}</span>
        </div>
        <div class="scrolls">{records && <History records={records} {...actions} />}</div>
      </Sheet>
    </Overlay>
  );
}
