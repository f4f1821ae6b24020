import { cellsOf, createWell, isPieceType, WIDTH } from '../../game/index.ts';
import type { Card } from '../../play/mistakes/deck.ts';

/** The picture shows so many rows, around the piece that was played. */
const ROWS_SHOWN = 8;

const square = (x: number, top: number) => `M${x + 0.06} ${top + 0.06}h.88v.88h-.88z`;

/** The stack of a card, with the piece where the player put it. */
export function CardPicture({ card: { puzzle, played } }: { card: Card }) {
  const { cells } = createWell(puzzle.position.board);
  const piece = cellsOf(played);
  const top = Math.max(ROWS_SHOWN, piece[piece.length - 1][1] + 2);
  const paths = new Map<string, string>();
  for (let y = top - ROWS_SHOWN; y < Math.min(top, cells.length); y++) {
    for (const [x, cell] of cells[y].entries()) {
      if (cell !== '.') paths.set(cell, (paths.get(cell) ?? '') + square(x, top - y - 1));
    }
  }
  const fillOf = (cell: string) => (isPieceType(cell) ? `var(--piece-${cell})` : 'var(--muted)');
  return (
    <svg class="card-picture" viewBox={`0 0 ${WIDTH} ${ROWS_SHOWN}`} aria-hidden="true">
      {[...paths].map(([cell, path]) => (
        <path key={cell} d={path} fill={fillOf(cell)} />
      ))}
      <path
        class="played"
        d={piece.map(([x, y]) => square(x, top - y - 1)).join('')}
        fill={fillOf(played.type)}
      />
    </svg>
  );
}
