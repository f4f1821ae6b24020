import { signal } from '@preact/signals';
import type { LANGUAGES } from '../../storage/index.ts';

export type Language = (typeof LANGUAGES)[number];

/** A text in which `{name}` stands for a value. With plural forms, the value `count` chooses among them. */
export type Entry = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
export type Values = Record<string, string | number>;

type Translation<Key extends string> = () => Promise<{ default: Record<Key, Entry> }>;

const current = signal<Language>('en');
/** Rises whenever a translation arrives, so that components which showed English render again. */
const arrivals = signal(0);
const loaders: ((language: Language) => Promise<void>)[] = [];
let wanted: Language = 'en';

/** The language that texts are in now. */
export const language: { readonly value: Language; peek(): Language } = current;

/** The first of the browser's languages that the game speaks. */
export function languageFor(preferred: readonly string[]): Language {
  const tag = preferred.find((each) => /^(en|zh)\b/i.test(each));
  return tag?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

/** Resolves once every table defined so far has its translation. One that cannot be fetched stays in English. */
export async function textReady(): Promise<void> {
  const chosen = wanted;
  await Promise.all(loaders.map((load) => load(chosen)));
  if (chosen === wanted) current.value = chosen;
}

export function setLanguage(chosen: Language): Promise<void> {
  wanted = chosen;
  return textReady();
}

const pluralRules: Partial<Record<Language, Intl.PluralRules>> = {};

/** Chooses an entry's plural form, and puts the values into it. */
export function fillIn(entry: Entry, values: Values, spoken: Language): string {
  let text = entry;
  if (typeof text !== 'string') {
    pluralRules[spoken] ??= new Intl.PluralRules(spoken);
    text = text[pluralRules[spoken].select(Number(values.count))] ?? text.other;
  }
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

/**
 * Makes the `t` function of one table. English loads with the table, and another language only when it is
 * chosen. A translation that lacks a key fails the type check.
 */
export function defineText<Key extends string>(
  english: Record<Key, Entry>,
  translations: Record<Exclude<Language, 'en'>, Translation<NoInfer<Key>>>,
) {
  const tables: Partial<Record<Language, Record<Key, Entry>>> = { en: english };
  const load = async (chosen: Language) => {
    if (chosen === 'en' || tables[chosen]) return;
    tables[chosen] = (await translations[chosen]().catch(() => undefined))?.default;
    arrivals.value++;
  };
  loaders.push(load);
  void load(wanted);

  const t = (key: Key, values: Values = {}): string => {
    const table = tables[current.value];
    if (table) return fillIn(table[key], values, current.value);
    void arrivals.value;
    return fillIn(english[key], values, 'en');
  };
  return Object.assign(t, { english });
}
