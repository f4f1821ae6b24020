import { type Bindings, PAD_DIRECTIONS } from './bindings.ts';

export type Direction = keyof typeof PAD_DIRECTIONS;

const DIRECTIONS: Direction[] = ['left', 'right', 'down', 'up'];
const FACE_BUTTON = /^button[0-3]$/;

function boundDirection(control: string, { left, right, soft, hard }: Bindings): Direction | undefined {
  // Few players bind "up" to anything, but it is the other end of the axis that soft drops.
  const opposite = control.replace(/[+-]$/, (sign) => (sign === '+' ? '-' : '+'));
  const found = DIRECTIONS.find((_, n) => [left, right, soft, hard][n].includes(control));
  const isOppositeOfSoft = opposite !== control && soft.includes(opposite);
  return isOppositeOfSoft ? 'up' : found;
}

/**
 * The direction that a pad's control stands for in a menu. A standard pad's d-pad and stick are known,
 * and so is a hat. Where a `raw` pad has its d-pad is only a guess, so the player's bindings come first.
 */
export function padDirection(control: string, bindings: Bindings, raw = false): Direction | undefined {
  if (FACE_BUTTON.test(control)) return undefined;
  const usual = DIRECTIONS.find((direction) => PAD_DIRECTIONS[direction].includes(control));
  const bound = boundDirection(control, bindings);
  return raw && !control.startsWith('hat') ? (bound ?? usual) : (usual ?? bound);
}
