import { decoder, encoder, Field } from 'tetris-fumen';
import type { Position } from '../engine/state.ts';
import { piecesOf } from '../rules/piece.ts';
import { boardOf, createWell } from '../rules/well.ts';
import { FormatError } from './format-error.ts';
import { MAX_QUEUE } from './schemas.ts';

// Fumen is the community's notation for positions. It is not in index.ts, so that its library loads on demand.

const FUMEN_ROWS = 23;
export const MAX_FUMEN_LENGTH = 20_000;
/** A comment of the form #Q=[hold](current)next. */
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)/;

function unescaped(text: string): string {
  return text.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

function firstPage(code: string) {
  try {
    const [page] = decoder.decode(code);
    return {
      rows: page.field.str({ reduced: true, garbage: false, separator: '\n' }),
      comment: page.comment,
    };
  } catch {
    throw new FormatError('truncated', 'The fumen is cut short or damaged');
  }
}

/** Reads the first page of a fumen, bare or anywhere in a pasted URL. */
export function parseFumen(text: string): Position {
  if (text.trim() === '') throw new FormatError('empty', 'The fumen is empty');
  if (text.length > MAX_FUMEN_LENGTH)
    throw new FormatError('tooLarge', `The fumen is longer than ${MAX_FUMEN_LENGTH} characters`);
  // A + that has been through a query string arrives as a space.
  const found = /[vmdD](11[05]@[\w+/?]*)/.exec(
    unescaped(text)
      .trim()
      .replace(/\s*[\r\n]\s*/g, '')
      .replaceAll(' ', '+'),
  );
  if (!found) throw new FormatError('wrongKind', 'This is not a fumen, which starts with v115@');
  const { rows, comment } = firstPage(`v${found[1]}`);
  const board = rows
    .split('\n')
    .filter(Boolean)
    .map((row) => row.replaceAll('_', '.').replaceAll('X', 'G'));
  if (board.some((row) => !/^[.IOTSZJLG]{10}$/.test(row)))
    throw new FormatError('invalid', 'The fumen has a cell of no known colour');
  const [, hold = '', current = '', next = ''] = QUIZ.exec(comment) ?? [];
  return {
    board: boardOf(createWell(board)),
    queue: (current + next).slice(0, MAX_QUEUE),
    hold: piecesOf(hold)[0] ?? null,
  };
}

export function makeFumen({ board, queue, hold }: Position): string {
  if (board.length > FUMEN_ROWS)
    throw new FormatError('tooLarge', `A fumen holds ${FUMEN_ROWS} rows, and the stack has ${board.length}`);
  const field = Field.create(board.join('').replaceAll('G', 'X').replaceAll('.', '_'));
  const comment = queue || hold ? `#Q=[${hold ?? ''}](${queue.slice(0, 1)})${queue.slice(1)}` : '';
  return encoder.encode([{ field, comment }]);
}
