import { type Piece, shapeOf } from '../game/index.ts';

/** Whether two pieces fill the same cells. An I, O, S or Z can do that in different orientations. */
export function sameCells(a: Piece, b: Piece): boolean {
  const one = shapeOf(a);
  const other = shapeOf(b);
  return (
    a.x + one.left === b.x + other.left &&
    a.y + one.bottom === b.y + other.bottom &&
    one.masks.every((mask, row) => mask === other.masks[row])
  );
}
