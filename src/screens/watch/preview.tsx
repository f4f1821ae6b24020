import { useEffect, useState } from 'preact/hooks';
import { t } from './text.ts';

/** A slider or a typist would otherwise load the page at every step. */
const SETTLE_MS = 400;

/** The page of a link, over a chequerboard that shows what is transparent. */
export function Preview({ link, upright }: { link: string; upright: boolean }) {
  const [shown, show] = useState(link);
  useEffect(() => {
    const timer = setTimeout(show, SETTLE_MS, link);
    return () => clearTimeout(timer);
  }, [link]);
  return (
    <div class="preview">
      {/* A new frame each time, since a page keeps the look of its first link. */}
      <iframe key={shown} class={upright ? 'upright' : ''} title={t('preview')} src={shown} tabIndex={-1} />
    </div>
  );
}
