import {
  dropDistance,
  fits,
  type Move,
  type Piece,
  ROWS,
  type RowMasks,
  rotate,
  type Spin,
  shapeOf,
  shifted,
} from '../game/index.ts';

/** Where a piece is, and what it would count as if it locked there. */
export interface Placement {
  piece: Piece;
  spin: Spin;
}

export interface Terrain {
  masks: RowMasks;
  /** Whether the piece drops to the stack after every move. */
  grounded: boolean;
}

type Steering = Exclude<Move, 'hold' | 'hard'>;

function dropped(masks: RowMasks, from: Placement): Placement {
  const rows = dropDistance({ masks, height: ROWS }, from.piece);
  return rows === 0 ? from : { piece: shifted(from.piece, 0, -rows), spin: 'none' };
}

function moved(masks: RowMasks, from: Placement, move: Steering): Placement {
  const step = (dx: number, dy: number, most: number): Placement => {
    let n = 0;
    while (n < most && fits(masks, from.piece, dx * (n + 1), dy * (n + 1))) n++;
    return n === 0 ? from : { piece: shifted(from.piece, dx * n, dy * n), spin: 'none' };
  };
  if (move === 'left' || move === 'slideLeft') return step(-1, 0, move === 'left' ? 1 : ROWS);
  if (move === 'right' || move === 'slideRight') return step(1, 0, move === 'right' ? 1 : ROWS);
  if (move === 'soft' || move === 'sonic') return step(0, -1, move === 'soft' ? 1 : ROWS);
  return rotate(masks, from.piece, move) ?? from;
}

/** Whether two placements fill the same cells with the same spin. */
export function samePlace(a: Placement, b: Placement): boolean {
  const one = shapeOf(a.piece);
  const other = shapeOf(b.piece);
  return (
    a.spin === b.spin &&
    a.piece.x + one.left === b.piece.x + other.left &&
    a.piece.y + one.bottom === b.piece.y + other.bottom &&
    one.masks.every((mask, row) => mask === other.masks[row])
  );
}

const TAPS: Steering[] = ['cw', 'ccw', 'left', 'right', 'cw180', 'ccw180'];

export function findRoute(terrain: Terrain, from: Placement, goal: Placement): Move[] | null {
  const { masks, grounded } = terrain;
  const moves: Steering[] = grounded ? TAPS : [...TAPS, 'sonic'];
  const seen = new Set<string>();
  const open = [{ at: grounded ? dropped(masks, from) : from, path: [] as Move[] }];
  for (const { at, path } of open) {
    if (samePlace(dropped(masks, at), goal)) return [...path, 'hard'];
    for (const move of moves) {
      let next = moved(masks, at, move);
      if (grounded) next = dropped(masks, next);
      const key = `${next.piece.x} ${next.piece.y} ${next.piece.orientation} ${next.spin}`;
      if (seen.has(key)) continue;
      seen.add(key);
      open.push({ at: next, path: grounded ? [...path, 'sonic', move] : [...path, move] });
    }
  }
  return null;
}
