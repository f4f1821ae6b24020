import { checkSize } from '../../game/index.ts';
import { tryOpening } from '../../play/replays/opening.ts';
import { type Library, MAX_RECORDS_BYTES, readRecords, writeRecords } from '../../storage/index.ts';
import { download } from '../../ui/files.ts';
import { inform } from '../../ui/notices.tsx';
import { textReady } from '../../ui/text/table.ts';
import { t } from './text.ts';
import { ownChanges } from './use-games.ts';

export async function exportRecords(library: Library): Promise<void> {
  download('stackglow-records.json', writeRecords(await library.exportGames()));
}

/** Adds a file's games to those that are here. It removes none, and adds none twice. */
export async function importRecords(file: File, library: Library): Promise<void> {
  const games = await tryOpening(file.name, async () => {
    checkSize(file.size, MAX_RECORDS_BYTES);
    return readRecords(new Uint8Array(await file.arrayBuffer()));
  });
  if (!games) return;
  const count = await library.importGames(games);
  ownChanges.value++;
  await textReady();
  inform(t('imported', { count }));
}
