import { cellsOf, FULL_ROW, type PieceType, type Point } from '../../game/index.ts';
import type { PerfectClear } from './solve.ts';

/** Each piece's cells in the well as it stands now, where rows that clear before it can lie between them. */
export function pictureOf(
  masks: readonly number[],
  { rows, steps }: PerfectClear,
): { type: PieceType; cells: Point[] }[] {
  let standing = Array.from({ length: rows }, (_, y) => ({ y, mask: masks[y] ?? 0 }));
  return steps.map(({ piece }) => {
    const cells = cellsOf(piece).map(([x, y]): Point => {
      standing[y].mask |= 1 << x;
      return [x, standing[y].y];
    });
    standing = standing.filter(({ mask }) => mask !== FULL_ROW);
    return { type: piece.type, cells };
  });
}
