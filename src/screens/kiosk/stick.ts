import { actionOf, type Bindings, isPlayAction, type Press } from '../../input/index.ts';
import type { Settings } from '../../storage/index.ts';
import { arrowFor } from '../../ui/navigation.ts';

/** What a press means in a menu. */
export type MenuInput = 'left' | 'right' | 'up' | 'down' | 'ok' | 'back';

const ARROWS: Record<string, MenuInput> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};
const MOVES: Record<string, MenuInput> = { left: 'left', right: 'right', soft: 'down' };
const BACK = ['button1', 'Escape', 'Backspace'];
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 90;

function menuInputOfKey(code: string, { solo, left, right }: Settings['controls']): MenuInput | undefined {
  const move = (keys: Bindings) => MOVES[actionOf(keys, code) ?? ''];
  // The two-player layouts have hard drop on the upper key of their cluster, so that key means "up".
  const drops = [left, right].some(({ keys }) => keys.hard.includes(code)) && !solo.keys.hard.includes(code);
  return ARROWS[code] ?? move(solo.keys) ?? move(left.keys) ?? move(right.keys) ?? (drops ? 'up' : undefined);
}

/** The stick steers, one button goes back, and every other button confirms. */
export function menuInputOf(press: Press, controls: Settings['controls']): MenuInput {
  const { device, pad, control } = press;
  const profiles = [pad === 0 ? controls.left : controls.right, controls.solo];
  const input =
    device === 'pad'
      ? profiles.map((profile) => ARROWS[arrowFor(press, profile) ?? '']).find(Boolean)
      : menuInputOfKey(control, controls);
  return input ?? (BACK.includes(control) ? 'back' : 'ok');
}

/** Which of two players pressed, or null for a key that neither or both of them have bound. */
export function sideOf(
  { device, pad, control }: Press,
  { left, right }: Settings['controls'],
): number | null {
  if (device === 'pad') return pad;
  const [isLeft, isRight] = [left, right].map(({ keys }) => actionOf(keys, control) !== undefined);
  return isLeft === isRight ? null : Number(isRight);
}

/** Whether players need a control, in a game or in the menus. */
export function isGameControl(
  device: 'keys' | 'pad',
  control: string,
  controls: Settings['controls'],
): boolean {
  const actions = Object.values(controls).map((profile) => actionOf(profile[device], control));
  const steersMenus = control in ARROWS || control === 'Enter' || BACK.includes(control);
  return steersMenus || actions.some((action) => action && (isPlayAction(action) || action === 'pause'));
}

export function sameControl(a: Press, b: Press): boolean {
  return a.device === b.device && a.pad === b.pad && a.control === b.control;
}

/** Repeats the action of each held control, separately for each player. */
export class Repeater {
  private held: { press: Press; dueAt: number; act(): void }[] = [];

  hold(press: Press, act: () => void): void {
    this.held.push({ press, act, dueAt: press.time + REPEAT_AFTER_MS });
  }

  release(press: Press): void {
    this.held = this.held.filter((held) => !sameControl(held.press, press));
  }

  releaseAll(): void {
    this.held = [];
  }

  frame(now: number): void {
    for (const held of this.held) {
      if (now < held.dueAt) continue;
      held.dueAt = now + REPEAT_EVERY_MS;
      held.act();
    }
  }
}

export const digitOf = ({ control }: Press) => /^(?:Digit|Numpad)(\d)$/.exec(control)?.[1];
