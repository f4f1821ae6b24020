import type { Language } from './table.ts';

/** Each in its own language, so that it can be found from the other. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', zh: '简体中文' };
