import { type Cell, PIECE_TYPES } from '../../game/index.ts';

const CYCLE: Cell[] = ['.', ...PIECE_TYPES];
const MIDDLE = 1;
const RIGHT = 2;

/** What a mouse button makes of a cell. A drag paints the rest with the same. */
export function brushFor(cell: Cell, button: number): Cell {
  if (button === MIDDLE) return cell === '.' ? 'G' : '.';
  // Garbage is outside the cycle, and either way leads from it to empty.
  if (!CYCLE.includes(cell)) return '.';
  return CYCLE.at((CYCLE.indexOf(cell) + (button === RIGHT ? -1 : 1)) % CYCLE.length) ?? '.';
}

/** The cells after `from` on the way to `to`, so that a fast drag leaves no gaps. */
export function cellsBetween(
  from: readonly [number, number],
  to: readonly [number, number],
): [number, number][] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: 0 | 1, step: number) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, n) => [along(0, n + 1), along(1, n + 1)]);
}
