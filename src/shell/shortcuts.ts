import { actionOf, type Press } from '../input/index.ts';
import { THEMES } from '../scene/index.ts';
import { inform, warn } from '../ui/notices.tsx';
import { t } from '../ui/text/messages.ts';
import { language } from '../ui/text/table.ts';
import type { Preferences } from './preferences.ts';

export async function toggleFullscreen(): Promise<void> {
  try {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  } catch {
    warn(t('noFullscreen'));
  }
}

/** The keys that work on every screen, unless the player has bound them: F, and 1 to 0 for the themes. */
export function pressShortcut({ device, control, down }: Press, preferences: Preferences): boolean {
  if (device !== 'keys' || !down) return false;
  if (Object.values(preferences.current.peek().controls).some(({ keys }) => actionOf(keys, control)))
    return false;
  if (control === 'KeyF') {
    void toggleFullscreen();
    return true;
  }
  const digit = /^Digit(\d)$/.exec(control);
  const theme = digit && THEMES.at(Number(digit[1]) - 1);
  if (!theme || preferences.gameTheme.peek()) return false;
  preferences.change('look', { theme: theme.id });
  inform(t('theme', { name: theme.name[language.peek()] }));
  return true;
}
