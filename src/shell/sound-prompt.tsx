import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../ui/text/messages.ts';

const CORNERS = ['bottom left', 'top left', 'bottom right', 'top right'];
const RECHECK_MS = 500;

function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Moves the prompt to the first corner in which it covers no control, nor the logo. With none free, the style sheet hides it. */
function moveToFreeCorner(prompt: HTMLElement): void {
  const controls = [...document.querySelectorAll('a, button, input, .logo')].map((control) =>
    control.getBoundingClientRect(),
  );
  for (const corner of CORNERS) {
    prompt.dataset.corner = corner;
    const place = prompt.getBoundingClientRect();
    if (!controls.some((control) => overlaps(control, place))) return;
  }
  delete prompt.dataset.corner;
}

/** Asks for the press without which a browser plays no sound. */
export function SoundPrompt({ playing }: { playing: boolean }) {
  const prompt = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const move = () => prompt.current && moveToFreeCorner(prompt.current);
    move();
    // Measuring forces a layout, which a game in play has no time for.
    if (playing) return;
    const timer = setInterval(move, RECHECK_MS);
    return () => clearInterval(timer);
  });
  return (
    <p ref={prompt} class="sound-prompt">
      {t('soundLocked')}
    </p>
  );
}
