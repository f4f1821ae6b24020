import { checkSize } from '../../game/index.ts';
import { tryOpening } from '../../play/replays/opening.ts';
import { warnOfStorage } from '../../shell/preferences.ts';
import { announceKey, type Library } from '../../storage/index.ts';
import { exportGames, importGames, MAX_RECORDS_BYTES, RECORDS_FILE } from '../../storage/records-file.ts';
import { download } from '../../ui/files.ts';
import { inform } from '../../ui/notices.tsx';
import { textReady } from '../../ui/text/table.ts';
import { StoredProgress } from './stored-progress.ts';
import { t } from './text.ts';
import { ownChanges } from './use-games.ts';

const storedProgress = new StoredProgress(warnOfStorage);

export async function exportRecords(library: Library): Promise<void> {
  const records = { games: await exportGames(library), progress: storedProgress.export() };
  download('stackglow-records.json', RECORDS_FILE.write(records));
}

/** Adds a file's games and progress to those that are here. It removes no game, and adds none twice. */
export async function importRecords(file: File, library: Library): Promise<void> {
  const imported = await tryOpening(file.name, async () => {
    checkSize(file.size, MAX_RECORDS_BYTES);
    const { games, progress } = RECORDS_FILE.read(new Uint8Array(await file.arrayBuffer()));
    return { games, keys: storedProgress.import(progress) };
  });
  if (!imported) return;
  for (const key of imported.keys) announceKey(key);
  const count = await importGames(library, imported.games);
  ownChanges.value++;
  await textReady();
  inform(t(imported.keys.length > 0 ? 'importedWithProgress' : 'imported', { count }));
}
