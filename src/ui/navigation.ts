import { isTyping, type Press, type Profile, padDirection } from '../input/index.ts';

// The focus moves to the nearest control in the pressed direction, so no screen has to list its controls in order.

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const FOCUSABLE =
  ':is(a[href], button, input, [tabindex="0"]):not(:disabled, [tabindex="-1"], [data-skip], [inert] *)';

/** The last open sheet, or else the whole screen. */
function topLayer(): Element {
  return [...document.querySelectorAll('[data-layer]')].at(-1) ?? document.body;
}

function gap(fromStart: number, fromEnd: number, toStart: number, toEnd: number): number {
  return Math.max(0, toStart - fromEnd, fromStart - toEnd);
}

/** How far `to` lies in a direction. Leaving the row or column costs more than distance does. */
function distance(from: DOMRect, to: DOMRect, [x, y]: [number, number]): number {
  const ahead =
    x > 0
      ? to.left - from.right
      : x < 0
        ? from.left - to.right
        : y > 0
          ? to.top - from.bottom
          : from.top - to.bottom;
  if (ahead < -4) return Infinity;
  const aside = x
    ? gap(from.top, from.bottom, to.top, to.bottom)
    : gap(from.left, from.right, to.left, to.right);
  const skew = Math.abs(x ? to.top - from.top : to.left - from.left);
  return ahead + aside * (x ? 6 : 0.3) + skew * 0.01;
}

function moveFocus(direction: [number, number]): void {
  const controls = [...topLayer().querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => control.offsetParent,
  );
  const current = controls.find((control) => control === document.activeElement);
  if (!current) {
    controls[0]?.focus();
    return;
  }
  const from = current.getBoundingClientRect();
  const nearest = (choices: HTMLElement[]) =>
    choices
      .map((control) => ({ control, cost: distance(from, control.getBoundingClientRect(), direction) }))
      .filter(({ control, cost }) => control !== current && cost < Infinity)
      .sort((a, b) => a.cost - b.cost)[0]?.control;
  // Within a list, a row that is scrolled out of sight is preferred to a control outside the list.
  const list = current.closest('.scrolls');
  const next = (list && nearest(controls.filter((control) => list.contains(control)))) ?? nearest(controls);
  next?.focus();
  next?.scrollIntoView({ block: 'nearest' });
}

/** A list that overflows and holds no control takes the focus itself, so that keys and pads can scroll it. */
export function offerScrolling(within: Element): void {
  for (const list of within.querySelectorAll<HTMLElement>('.scrolls')) {
    if (list.scrollHeight > list.clientHeight && !list.querySelector(FOCUSABLE)) list.tabIndex = 0;
    else list.removeAttribute('tabindex');
  }
}

/** Scrolls the focused list. It returns false at the list's end, so that the focus moves on. */
function scrollFocused(y: number): boolean {
  const list = document.activeElement;
  if (!list?.matches('.scrolls')) return false;
  const before = list.scrollTop;
  list.scrollTop += (y * list.clientHeight) / 3;
  return list.scrollTop !== before;
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  const { target } = event;
  // A held Escape would close one screen after another. A pad's presses are marked as repeats too, but are not trusted.
  if (event.code === 'Escape' && event.repeat && event.isTrusted) return;
  if (event.code === 'Escape' && target instanceof HTMLElement && isTyping(target)) target.blur();
  else if (event.code === 'Escape')
    topLayer().querySelector<HTMLElement>('[data-back]:not([inert] *)')?.click();
  const direction = DIRECTIONS[event.code];
  if (!direction || (direction[0] !== 0 && event.isTrusted && isTyping(event.target))) return;
  event.preventDefault();
  if (direction[0] !== 0 && target instanceof HTMLInputElement && target.type === 'range') {
    target.stepUp(direction[0]);
    target.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (!scrollFocused(direction[1])) {
    moveFocus(direction);
  }
}

/** Arrow keys move between controls, and Escape presses the layer's `data-back` control. */
export function enableNavigation(): void {
  addEventListener('keydown', onKey);
}

const REPEAT_AFTER_MS = 350;
const REPEAT_EVERY_MS = 60;
let repeating: { control: string; timer: ReturnType<typeof setTimeout> } | undefined;

function sendKey(code: string): void {
  // The event is marked as a repeat, so that the game's keyboard listener does not take it for a press.
  const init = { code, key: code, repeat: true, bubbles: true, cancelable: true };
  (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent('keydown', init));
}

const ARROW_KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };

/** The arrow key that a pad's control stands for in a menu. */
export function arrowFor({ control, raw }: Press, { pad }: Profile): string | undefined {
  const direction = padDirection(control, pad, raw);
  return direction && ARROW_KEYS[direction];
}

/** A pad steers menus as the arrow keys do. Buttons 0 and 9 confirm, and button 1 goes back. */
export function navigateByPad(press: Press, profile: Profile): void {
  const { control, down } = press;
  if (down || control === repeating?.control) clearTimeout(repeating?.timer);
  if (!down) return;
  document.documentElement.dataset.pad = '';
  const arrow = arrowFor(press, profile);
  if (arrow) {
    const step = (wait: number) => {
      sendKey(arrow);
      repeating = { control, timer: setTimeout(step, wait, REPEAT_EVERY_MS) };
    };
    step(REPEAT_AFTER_MS);
  } else if (control === 'button1') {
    sendKey('Escape');
  } else if (control === 'button0' || control === 'button9') {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches(FOCUSABLE)) focused.click();
    else sendKey('ArrowDown');
  }
}
