import { drawingOf, rowsOf } from '../../coach/exercises/drawing.ts';
import { cellsOf } from '../../game/index.ts';
import { WellPicture } from '../../play/exercises/well-picture.tsx';
import type { Card } from '../../play/mistakes/deck.ts';

/** The picture shows so many rows, up to the one above the piece that was played. */
const ROWS_SHOWN = 8;

/** The stack of a card, with the piece where the player put it. */
export function CardPicture({ card: { puzzle, played } }: { card: Card }) {
  const top = Math.max(...cellsOf(played).map(([, y]) => y));
  const hidden = Math.max(0, top + 2 - ROWS_SHOWN);
  const rows = rowsOf(drawingOf(puzzle.position.board, [played]));
  return <WellPicture drawing={rows.slice(0, rows.length - hidden).join(' ')} rows={ROWS_SHOWN} />;
}
