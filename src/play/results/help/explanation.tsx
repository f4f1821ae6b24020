import type { Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { t } from './text.ts';

export type TermName = keyof typeof t.english extends infer Key
  ? Key extends `term_${infer Name}`
    ? Name
    : never
  : never;

export function Explanation({ term }: { term: Signal<TermName | null> }) {
  useEffect(
    () => () => {
      term.value = null;
    },
    [term],
  );
  return (
    <span data-explains={term.value ?? undefined}>{t(term.value ? `term_${term.value}` : 'chooseTerm')}</span>
  );
}
