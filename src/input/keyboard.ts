import { learnLabel } from './labels.ts';
import type { PressListener } from './press.ts';

export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text')
  );
}

/** Reports keys by `code`, which neither the layout, an IME, Caps Lock nor Shift changes. */
export function listenToKeyboard(hear: PressListener): void {
  /** Keys that are down, and whether their press was used. */
  const down = new Map<string, boolean>();
  const send = (control: string, isDown: boolean, time: number) =>
    hear({ device: 'keys', pad: 0, control, down: isDown, time });
  const releaseAll = ({ timeStamp }: Event) => {
    for (const code of down.keys()) send(code, false, timeStamp);
    down.clear();
  };
  const isUsed = (modifier: string) => down.get(`${modifier}Left`) || down.get(`${modifier}Right`);
  const isShortcut = (event: KeyboardEvent) =>
    ['Control', 'Meta', 'Alt'].some(
      (modifier) => event.getModifierState(modifier) && !event.code.startsWith(modifier) && !isUsed(modifier),
    );

  addEventListener(
    'keydown',
    (event) => {
      if (!event.code || isTyping(event.target) || isShortcut(event)) return;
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
