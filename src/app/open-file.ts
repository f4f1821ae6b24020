import { parseJsonFile } from '../game/index.ts';
import { watchFile } from '../play/replays/watching.ts';
import type { Shell } from '../shell/shell.ts';
import { MAX_SETTINGS_BYTES, SETTINGS_FORMAT } from '../storage/index.ts';
import { RECORDS_FORMAT } from '../storage/records-file.ts';

/** How much of a file is searched for the name of its format, which our own files begin with. */
const HEADER_BYTES = 200;

async function kindOf(file: File): Promise<'settings' | 'records' | 'replay'> {
  const header = await file.slice(0, HEADER_BYTES).text();
  if (header.includes(RECORDS_FORMAT)) return 'records';
  if (header.includes(SETTINGS_FORMAT) || /\.ttc$/i.test(file.name)) return 'settings';
  if (file.size > MAX_SETTINGS_BYTES) return 'replay';
  // An editor may have sorted a settings file's keys, or changed its encoding.
  const data = Object(parseJsonFile(new Uint8Array(await file.arrayBuffer()), MAX_SETTINGS_BYTES));
  return data.format === SETTINGS_FORMAT || 'handling' in data ? 'settings' : 'replay';
}

/** Opens a file as what it is. */
export async function openFile(file: File, shell: Shell): Promise<void> {
  // The replay reader tells the player what is wrong with a file of no known kind.
  const kind = await kindOf(file).catch(() => 'replay');
  if (kind === 'settings') {
    const { openSettingsFile } = await import('../screens/settings/importing.ts');
    await openSettingsFile(file, shell.preferences.current.peek());
  } else if (kind === 'records') {
    await (await import('../screens/records/backup.ts')).importRecords(file, shell.library);
  } else {
    await watchFile(file);
  }
}
