import { countOf } from '../../bot/columns.ts';
import {
  cellsOf,
  ORIENTATIONS,
  type Piece,
  type PieceType,
  type Point,
  SHAPES,
  setCell,
  type Well,
  WIDTH,
} from '../../game/index.ts';
import { reach } from '../exercises/route.ts';

// Some puzzles are made backwards: pieces are taken out of a finished stack, and the player puts them back.

/** Whether every filled cell is joined to the floor by others. */
function isGrounded(masks: number[]): boolean {
  const joined = masks.map((mask, y) => (y === 0 ? mask : 0));
  for (let grew = true; grew; ) {
    grew = false;
    for (let y = 1; y < masks.length; y++) {
      const near = joined[y] | (joined[y] << 1) | (joined[y] >> 1) | joined[y - 1] | (joined[y + 1] ?? 0);
      grew ||= (near & masks[y]) !== joined[y];
      joined[y] = near & masks[y];
    }
  }
  return joined.every((mask, y) => mask === masks[y]);
}

/** Each way in which a piece lies wholly on filled cells, with at most one filled cell right above it. */
function piecesNearTop(well: Well, type: PieceType): Piece[] {
  const pieces: Piece[] = [];
  for (const orientation of ORIENTATIONS) {
    const { left, right, bottom, top, masks } = SHAPES[type][orientation];
    for (let x = 0 - left; x + right < WIDTH; x++) {
      for (let y = 0 - bottom; y + top < well.height; y++) {
        const rowAt = (n: number) => well.masks[y + bottom + n] >> (x + left);
        if (masks.some((mask, n) => mask & ~rowAt(n))) continue;
        const roofs = masks.filter((mask, n) => mask & rowAt(n + 1) & ~(masks[n + 1] ?? 0));
        if (roofs.length <= 1) pieces.push({ type, orientation, x, y });
      }
    }
  }
  return pieces;
}

/** The length of the stack's outline. A stack with a short one looks like one from a real game, and does not give away what fits where. */
function outlineOf(masks: number[]): number {
  const walls = (row: number) => (row << 1) | 1 | (2 << WIDTH);
  const sides = (row: number) => countOf((walls(row) ^ (walls(row) >> 1)) & ((2 << WIDTH) - 1));
  return masks.reduce((sum, row, y) => sum + sides(row) + countOf(row ^ (masks[y + 1] ?? 0)), 0);
}

/** Takes out the piece that leaves the shortest outline, of those that could have been the last to lock. */
function takeOut(well: Well, candidates: Piece[]): Piece | undefined {
  const options = candidates.map((piece) => {
    const masks = well.masks.slice(0, well.height);
    for (const [x, y] of cellsOf(piece)) masks[y] &= ~(1 << x);
    return { piece, masks, outline: outlineOf(masks) };
  });
  const taken = options
    .sort((a, b) => a.outline - b.outline)
    .find(({ piece, masks }) => isGrounded(masks) && reach(masks, piece, undefined, false))?.piece;
  for (const [x, y] of taken ? cellsOf(taken) : []) setCell(well, x, y, '.');
  return taken;
}

/** Says whether a piece on these cells may be taken out. */
export type CellTest = (cells: Point[]) => boolean;

/**
 * Takes a piece of each type out of a well, each by its own test.
 * It returns whether it could. They go back in in the opposite order.
 */
export function carve(well: Well, types: PieceType[], tests: CellTest[]): boolean {
  return tests.every((suits, n) =>
    takeOut(
      well,
      piecesNearTop(well, types[n]).filter((piece) => suits(cellsOf(piece))),
    ),
  );
}
