const NAMED_KEYS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

const HAT_LABELS: Record<string, string> = { hatUp: '✚↑', hatRight: '✚→', hatDown: '✚↓', hatLeft: '✚←' };

/** What is printed on each key of this keyboard, as far as it is known. */
const printed = new Map<string, string>();

interface LayoutReader {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** Only Chromium on a secure origin can tell the layout. Elsewhere labels are learned from presses. */
export async function readLayout(): Promise<void> {
  const { keyboard }: Navigator & LayoutReader = navigator;
  const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
  for (const [code, label] of layout ?? []) printed.set(code, label);
}

export function learnLabel({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  if (key.trim().length === 1 && !shiftKey && !altKey && !code.startsWith('Numpad')) printed.set(code, key);
}

export function keyLabel(code: string): string {
  const label = printed.get(code)?.toUpperCase() ?? NAMED_KEYS[code];
  if (label) return label;
  return code
    .replace(/^(Key|Digit)/, '')
    .replace('Numpad', 'Num ')
    .replace('Control', 'Ctrl')
    .replace(/^(.+)(L)eft$|^(.+)(R)ight$/, '$2$4 $1$3');
}

/** Buttons go by number, since what is printed on them differs from pad to pad. */
export function padLabel(control: string): string {
  return HAT_LABELS[control] ?? control.replace('button', 'B').replace('axis', 'A').replace('-', '−');
}
