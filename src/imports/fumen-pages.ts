import { encoder, Field, Mino, type Page } from 'tetris-fumen';
import { decodeFumen, FUMEN_ROWS, MAX_FUMEN_LENGTH, positionOfPage, quizComment } from '../game/fumen.ts';
import {
  cellsOf,
  FormatError,
  isPieceType,
  MAX_QUEUE,
  ORIENTATIONS,
  type Piece,
  type Position,
  shapeOf,
} from '../game/index.ts';
import type { Line } from './line.ts';

/** One page of a fumen. */
export interface FumenPage {
  /** Its queue is the one that the page's quiz comment names, or else the pieces that the pages from here on place. */
  position: Position;
  /** The piece that the page shows on its field. */
  piece: Piece | null;
  comment: string;
}

/** Fumen's names for our orientations. */
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;
/** The quiz at the start of a comment. Words for the reader may follow it after a semicolon. */
const QUIZ = /^#Q=\[\w?\]\(\w?\)\w*;?/;

/** Fumen places a piece by its centre and we by the corner of its box, so the two are matched by their cells. */
function cornerOf(mino: Mino): { x: number; y: number } {
  const cells = mino.positions();
  return { x: Math.min(...cells.map(({ x }) => x)), y: Math.min(...cells.map(({ y }) => y)) };
}

function pieceOf({ operation }: Page): Piece | null {
  if (!operation || !isPieceType(operation.type)) return null;
  const orientation = ORIENTATIONS[ROTATIONS.indexOf(operation.rotation)];
  const { left, bottom } = shapeOf({ type: operation.type, orientation, x: 0, y: 0 });
  const { x, y } = cornerOf(Mino.from(operation));
  return { type: operation.type, orientation, x: x - left, y: y - bottom };
}

function minoOf(piece: Piece): Mino {
  const rotation = ROTATIONS[piece.orientation];
  const { left, bottom } = shapeOf(piece);
  const { x, y } = cornerOf(new Mino(piece.type, rotation, 0, 0));
  return new Mino(piece.type, rotation, piece.x + left - x, piece.y + bottom - y);
}

/** Reads every page of a pasted fumen. Throws a FormatError that names the cause. */
export function readFumenPages(text: string): FumenPage[] {
  let placedLater = '';
  const backwards = decodeFumen(text)
    .toReversed()
    .map((page) => {
      const piece = pieceOf(page);
      // Pages that do not lock their piece show it on its way, so it is usually the next to be placed.
      const counts = piece && (page.flags.lock || !placedLater.startsWith(piece.type));
      const queue = ((counts ? piece.type : '') + placedLater).slice(0, MAX_QUEUE);
      if (page.flags.lock) placedLater = queue;
      const position = positionOfPage(page);
      return {
        position: position.queue || position.hold ? position : { ...position, queue },
        piece,
        comment: page.comment.replace(QUIZ, '').trim(),
      };
    });
  return backwards.reverse();
}

function fieldOf(board: string[]): Field {
  return Field.create(board.slice(-FUMEN_ROWS).join('').replaceAll('G', 'X').replaceAll('.', '_'));
}

/** A page for each piece, and one for the end. What lies above a fumen's 23 rows is left out. */
export function writeFumenPages({ placements, end }: Line): string {
  // No page takes fewer than three characters.
  const fumen =
    placements.length * 3 < MAX_FUMEN_LENGTH &&
    encoder.encode([
      ...placements.map(({ board, piece }) => ({
        field: fieldOf(board),
        operation: cellsOf(piece).every(([, y]) => y < FUMEN_ROWS) ? minoOf(piece) : undefined,
      })),
      { field: fieldOf(end.board), comment: quizComment(end) },
    ]);
  if (fumen && fumen.length <= MAX_FUMEN_LENGTH) return fumen;
  throw new FormatError(
    'tooLarge',
    `Its ${placements.length} pieces do not fit a fumen of ${MAX_FUMEN_LENGTH} characters`,
  );
}

/** Some fumens begin with blank pages. This is the first on which there is something to see. */
export function firstShownPage(pages: FumenPage[]): number {
  return Math.max(
    0,
    pages.findIndex(({ position, piece, comment }) => position.board.length > 0 || piece || comment),
  );
}
