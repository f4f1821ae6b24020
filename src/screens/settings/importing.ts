import { signal } from '@preact/signals';
import { checkSize, parseJsonFile } from '../../game/index.ts';
import type { TtcImport } from '../../imports/ttc.ts';
import { type Action, leftUnbound } from '../../input/index.ts';
import { tryOpening } from '../../play/replays/opening.ts';
import { go, route } from '../../shell/router.ts';
import { importSettings, MAX_SETTINGS_BYTES, type Settings } from '../../storage/index.ts';

export interface ImportedSettings {
  settings: Settings;
  /** What did not carry over from another game's file. */
  report?: Omit<TtcImport, 'settings'> & { fileName: string; unbound: Action[] };
}

/** A file that has been read, until the settings screen takes it into its draft. */
export const importedSettings = signal<ImportedSettings | null>(null);

function isTtc(name: string, bytes: Uint8Array): boolean {
  const data = Object(parseJsonFile(bytes, MAX_SETTINGS_BYTES));
  // Chat programs rename attachments. Our own files always name their format, and have no `handling` at the top.
  return !('format' in data) && (/\.ttc$/i.test(name) || 'handling' in data);
}

async function read(file: File, present: Settings): Promise<ImportedSettings> {
  checkSize(file.size, MAX_SETTINGS_BYTES);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isTtc(file.name, bytes)) return { settings: importSettings(bytes) };
  const { settings, ...report } = (await import('../../imports/ttc.ts')).importTtc(bytes, present);
  const unbound = leftUnbound(present.controls.solo.keys, settings.controls.solo.keys);
  return { settings, report: { ...report, unbound, fileName: file.name } };
}

/** Opens one of our settings files, or a `.ttc`, as a draft. A file that cannot be read changes nothing. */
export async function openSettingsFile(file: File, present: Settings): Promise<void> {
  importedSettings.value = await tryOpening(file.name, () => read(file, present));
  if (importedSettings.peek() && route.peek().name !== 'settings') go('settings');
}
