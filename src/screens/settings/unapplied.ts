import * as v from 'valibot';
import { readTabItem, writeTabItem } from '../../shell/tab-storage.ts';
import { mergeEdits, type Settings, SettingsSchema } from '../../storage/index.ts';

// The tab remembers the last edits that were not applied, so that one stray Escape, Back or reload does not cost them.

const KEY = 'stackglow.unapplied-settings';

const EditsSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ base: SettingsSchema, edited: SettingsSchema }),
);

export function keepUnapplied(base: Settings, edited: Settings): void {
  writeTabItem(KEY, JSON.stringify({ base, edited }));
}

export function forgetUnapplied(): void {
  writeTabItem(KEY, null);
}

/** `settings` with the remembered edits, or null if those would change nothing. */
export function withUnapplied(settings: Settings): Settings | null {
  const edits = v.safeParse(EditsSchema, readTabItem(KEY));
  if (!edits.success) return null;
  const merged = mergeEdits(edits.output.base, edits.output.edited, settings);
  return JSON.stringify(merged) === JSON.stringify(settings) ? null : merged;
}
