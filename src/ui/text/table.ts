import { signal } from '@preact/signals';
import type { LANGUAGES } from '../../storage/index.ts';

export type Language = (typeof LANGUAGES)[number];
export const language = signal<Language>('en');

/** The first of the browser's languages that the game speaks. */
export function languageFor(preferred: readonly string[]): Language {
  return preferred
    .find((tag) => /^(en|zh)\b/i.test(tag))
    ?.toLowerCase()
    .startsWith('zh')
    ? 'zh'
    : 'en';
}

export type Entry = readonly [english: string, chinese: string];

/**
 * Makes the `t` of one area's texts, in which `{name}` stands for a value. Each table loads with
 * its screen, and a component that calls `t` renders again when the language changes.
 */
export function defineText<Key extends string>(entries: Record<Key, Entry>) {
  const t = (key: Key, values: Record<string, string | number> = {}): string =>
    entries[key][language.value === 'zh' ? 1 : 0].replace(/\{(\w+)\}/g, (_, name: string) =>
      String(values[name]),
    );
  return Object.assign(t, { entries });
}
