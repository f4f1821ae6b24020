import { effect, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatCount } from '../../ui/format.ts';

interface FigureProps {
  /** Becomes `data-stat`, beside the raw `data-value`. */
  stat: string;
  value: ReadonlySignal<number>;
  format?(value: number): string;
  class?: string;
}

/** A figure writes straight to its element, because a render in every frame would be slow and one frame late. */
export function Figure({ stat, value, format = formatCount, class: kind }: FigureProps) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const text = new Text();
    element.current?.replaceChildren(text);
    return effect(() => {
      element.current?.setAttribute('data-value', String(value.value));
      const shown = format(value.value);
      if (text.data !== shown) text.data = shown;
    });
  }, [value, format]);
  return <span ref={element} class={kind} data-stat={stat} />;
}
