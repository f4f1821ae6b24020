import { useState } from 'preact/hooks';
import { saveReplay } from '../../play/replays/buttons.tsx';
import { openStoredReplay } from '../../play/replays/opening.ts';
import { ExportAdvice } from '../../shell/export-advice.tsx';
import { go } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { pickFile } from '../../ui/files.ts';
import { Button } from '../../ui/widgets.tsx';
import { exportRecords, importRecords } from './backup.ts';
import type { RecordActions } from './history.tsx';
import { t } from './text.ts';
import { ownChanges, useGames } from './use-games.ts';

// What the records and the list of replays share: a row's actions, and the footer with Undo, Export and Import.

interface Editing {
  actions: RecordActions;
  /** Puts back the game that was deleted last, if one was. */
  undo?(): void;
}

export function useEditing({ library }: Shell): Editing {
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

export function Footer({ shell: { library }, undo }: Pick<Editing, 'undo'> & { shell: Shell }) {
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
        <Button action="export-records" once onClick={() => exportRecords(library)}>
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
