import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../ui/text/messages.ts';

const CORNERS = ['bottom left', 'top left', 'bottom right', 'top right'];
const KEPT_CLEAR = 'a, button, input, h1, aside, footer, .sheet, .logo, .foot';
const RECHECK_MS = 500;

function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Moves the prompt to the first corner in which it covers no control, heading or card. With none free, the style sheet hides it. */
function moveToFreeCorner(prompt: HTMLElement): void {
  const taken = [...document.querySelectorAll(KEPT_CLEAR)].map((element) => element.getBoundingClientRect());
  for (const corner of CORNERS) {
    prompt.dataset.corner = corner;
    const place = prompt.getBoundingClientRect();
    if (!taken.some((box) => overlaps(box, place))) return;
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
