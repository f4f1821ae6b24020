import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useImport } from '../../ui/use-import.ts';
import type { TermName } from './help/explanation.tsx';

const pointed = signal<TermName | null>(null);

/** A word of the results that explains itself when it is pointed at, focused or tapped. */
export function Term({ name, children }: { name: TermName; children: ComponentChildren }) {
  const point = () => {
    pointed.value = name;
  };
  return (
    <button
      type="button"
      class="term"
      data-term={name}
      onFocus={point}
      onClick={point}
      onPointerEnter={point}
    >
      {children}
    </button>
  );
}

/** The line on which a sheet's terms are explained. */
export function TermLine() {
  const help = useImport(() => import('./help/explanation.tsx'));
  return (
    <p class="term-line" aria-live="polite">
      {help && <help.Explanation term={pointed} />}
    </p>
  );
}
