import type { MemberInfo } from '../../net/index.ts';
import { t } from '../../play/match/text.ts';

/** What to call someone among `others`: a number is added where the name alone would not tell. */
export function nameAmong(
  { id, number, name, level, rating }: MemberInfo,
  others: readonly MemberInfo[],
): string {
  if (level !== null && rating) return t('onlyBot', { level });
  // An event's bots are numbered by the event.
  if (level !== null && /^Bot \d+$/.test(name)) return name;
  if (level !== null) return name === 'Bot' ? t('bot', { number }) : `${name} (${t('bot', { number })})`;
  return others.some((other) => other.name === name && other.id !== id) ? `${name} (${number})` : name;
}

/** Wraps a name for use inside a sentence, which a right-to-left name would otherwise reorder. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
