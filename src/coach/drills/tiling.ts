import { reachablePlacements } from '../../bot/placements.ts';
import { cellsOf, createWell, isPieceType, type Piece } from '../../game/index.ts';
import { drawnBoard, rowsOf } from '../exercises/drawing.ts';

/** Counts the positions that may still be searched. */
export interface Budget {
  nodes: number;
}

function boardAfter(rows: readonly string[], piece: Piece): string[] {
  const cells = rows.map((row) => [...row]);
  for (const [x, y] of cellsOf(piece)) cells[rows.length - 1 - y][x] = piece.type;
  return cells.map((row) => row.join('')).filter((row) => /[.a-z]/.test(row));
}

/**
 * Pieces that fill a drawing's small letters with their own colours, in an order that can be played, or null.
 * A colour may be used by several pieces, and a piece may be drawn in two parts around a row that clears first.
 */
export function findTiling(drawing: string, budget: Budget, failed = new Set<string>()): Piece[] | null {
  const types = new Set(drawing.match(/[a-z]/g)?.map((mark) => mark.toUpperCase()));
  if (types.size === 0) return [];
  if (failed.has(drawing) || budget.nodes-- <= 0) return null;
  const rows = rowsOf(drawing);
  const { masks } = createWell(drawnBoard(drawing));
  // A T goes last where it can, since it is usually drawn as a spin.
  for (const type of [...types].filter(isPieceType).sort((a, b) => Number(a === 'T') - Number(b === 'T'))) {
    for (const { piece } of reachablePlacements(masks, type)) {
      if (!cellsOf(piece).every(([x, y]) => rows[rows.length - 1 - y]?.[x] === type.toLowerCase())) continue;
      const rest = findTiling(boardAfter(rows, piece).join(' '), budget, failed);
      if (rest) return [piece, ...rest];
    }
  }
  failed.add(drawing);
  return null;
}
