import { inform, warn } from './notices.tsx';
import { t } from './text/messages.ts';

export function download(name: string, contents: string | Blob, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

export function pickFiles(accept: string, { multiple = true }, use: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  input.onchange = () => input.files?.length && use([...input.files]);
  input.click();
}

export function pickFile(accept: string, use: (file: File) => void): void {
  pickFiles(accept, { multiple: false }, ([file]) => use(file));
}

/** A guest on plain HTTP has no `navigator.clipboard`. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement('textarea'), { value: text, className: 'unseen' });
  document.body.append(box);
  box.select();
  const copied = document.execCommand('copy');
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Where the browser will not copy, the text is shown instead, unless it is `secret`. */
export async function copyText(text: string, { secret = false } = {}): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return warn(secret ? t('copySecretFailed') : t('copyFailed', { text }));
  }
  inform(t('copied'));
}
