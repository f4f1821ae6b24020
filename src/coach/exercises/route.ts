import { type Placement, reachablePlacements } from '../../bot/placements.ts';
import { findRoute, UNTOUCHED } from '../../bot/route.ts';
import { sameCells } from '../../bot/same-cells.ts';
import {
  cellsOf,
  enteringPiece,
  FULL_ROW,
  type Game,
  type Move,
  type Piece,
  type RowMasks,
  type TurnRules,
} from '../../game/index.ts';
import { canHoldFor } from '../supply.ts';
import type { Exercise } from './exercise.ts';

/** The rows that are left once a piece has locked among these. */
export function masksAfter(masks: readonly number[], piece: Piece): number[] {
  const rows = [...masks];
  for (const [x, y] of cellsOf(piece)) rows[y] |= 1 << x;
  const kept = rows.filter((row) => row !== FULL_ROW);
  return rows.map((_, y) => kept[y] ?? 0);
}

/** The placement on this piece's cells, with the best spin that it can have, if a new piece can get there. */
export function reach(
  masks: RowMasks,
  piece: Piece,
  rules?: TurnRules,
  halfTurns = true,
): Placement | undefined {
  return reachablePlacements(masks, piece.type, { rules, halfTurns }).find((found) =>
    sameCells(found.piece, piece),
  );
}

export function clearsLines(masks: readonly number[], piece: Piece): boolean {
  const cells = cellsOf(piece);
  return cells.some(
    ([, y]) => cells.reduce((row, [x, at]) => (at === y ? row | (1 << x) : row), masks[y]) === FULL_ROW,
  );
}

/** A `plain` route uses half turns only where quarter turns fail, and `taps` also does without slides. */
export type RouteStyle = 'taps' | 'plain' | 'fewestKeys';

export function routeStyleOf({ forbids }: Exercise): RouteStyle {
  return forbids?.includes('finesse') ? 'fewestKeys' : 'plain';
}

/**
 * The fewest moves that lock a piece on these cells from where the game now stands, or null if none do.
 * They start with a hold if the piece is not the falling one, and make the best spin if it clears lines.
 */
export function routeTo(game: Game, piece: Piece, style: RouteStyle = 'plain'): Move[] | null {
  if (!game.piece) return null;
  const { masks, height } = game.well;
  const { rules } = game;
  const holds = game.piece.type !== piece.type;
  if (holds && !canHoldFor(game, piece.type)) return null;
  const from: Placement = holds
    ? { piece: enteringPiece(masks, piece.type, game.gravity), spin: 'none' }
    : { piece: game.piece, spin: game.spin };
  const spin = (clearsLines(masks, piece) && reach(masks, piece, rules)?.spin) || 'none';
  for (const halfTurns of style === 'fewestKeys' ? [true] : [false, true]) {
    const handling = {
      grounded: false,
      resets: Infinity,
      spent: UNTOUCHED,
      tucks: true,
      taps: style === 'taps',
      halfTurns,
    };
    const moves = findRoute({ masks, height, rules }, from, { piece, spin }, handling);
    if (moves) return holds ? ['hold', ...moves] : moves;
  }
  return null;
}
