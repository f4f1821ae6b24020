import { learnLabel } from './labels.ts';
import type { PressListener } from './press.ts';

export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text')
  );
}

/** Takes Ctrl or Command with a lower-case letter. Returns true if that is one of its shortcuts. */
export type ShortcutListener = (letter: string, shift: boolean) => boolean;

const shortcutListeners = new Set<ShortcutListener>();

/** These shortcuts come before play, even where Ctrl and the letter are bound. Returns what removes them. */
export function listenToShortcuts(listener: ShortcutListener): () => void {
  shortcutListeners.add(listener);
  return () => shortcutListeners.delete(listener);
}

/** The Latin letter on a key. On a layout without them, such as Russian, shortcuts go by the key's place. */
export function letterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string | undefined {
  const letter = /^[ -~]$/.test(key) ? /^([a-z])$/i.exec(key) : /^Key([A-Z])$/.exec(code);
  return letter?.[1].toLowerCase();
}

function runShortcut(event: KeyboardEvent): boolean {
  // Windows reports AltGr as Ctrl with Alt.
  const letter = (event.ctrlKey || event.metaKey) && !event.altKey && letterOf(event);
  return !!letter && [...shortcutListeners].some((listener) => listener(letter, event.shiftKey));
}

/** Reports keys by `code`, which neither the layout, an IME, Caps Lock nor Shift changes. */
export function listenToKeyboard(onPress: PressListener): void {
  /** Keys that are down, and whether their press was used. */
  const down = new Map<string, boolean>();
  const send = (control: string, isDown: boolean, time: number) =>
    onPress({ device: 'keys', pad: 0, control, down: isDown, time });
  const releaseAll = ({ timeStamp }: Event) => {
    for (const code of down.keys()) send(code, false, timeStamp);
    down.clear();
  };
  const isUsed = (modifier: string) => down.get(`${modifier}Left`) || down.get(`${modifier}Right`);
  const isBrowserShortcut = (event: KeyboardEvent) =>
    ['Control', 'Meta', 'Alt'].some(
      (modifier) => event.getModifierState(modifier) && !event.code.startsWith(modifier) && !isUsed(modifier),
    );

  addEventListener(
    'keydown',
    (event) => {
      if (!event.code || isTyping(event.target)) return;
      // A key that was already down for play repeats, and is no shortcut when Ctrl joins it.
      if (!down.has(event.code) && runShortcut(event)) return event.preventDefault();
      if (isBrowserShortcut(event)) return;
      learnLabel(event);
      if (!event.repeat && !down.has(event.code))
        down.set(event.code, send(event.code, true, event.timeStamp));
      if (down.get(event.code)) event.preventDefault();
    },
    true,
  );
  addEventListener(
    'keyup',
    (event) => {
      // Otherwise a used Space would also click the focused button.
      if (down.get(event.code)) event.preventDefault();
      if (down.delete(event.code)) send(event.code, false, event.timeStamp);
      // macOS sends no keyup for a key that is released while Command is down.
      if (event.key === 'Meta') releaseAll(event);
    },
    true,
  );
  // A key that is released in another window sends nothing here.
  addEventListener('blur', releaseAll);
}
