import { decoder, encoder, Field, type Page, type Pages } from 'tetris-fumen';
import type { Position } from '../engine/state.ts';
import { piecesOf } from '../rules/piece.ts';
import { boardOf, createWell } from '../rules/well.ts';
import { FormatError } from './format-error.ts';
import { MAX_QUEUE } from './schemas.ts';

// Fumen is the community's notation for positions.

export const FUMEN_ROWS = 23;
export const MAX_FUMEN_LENGTH = 20_000;
/** The characters that are decoded in all, while one word after another is taken off the end of a paste. */
const MAX_DECODED = 4 * MAX_FUMEN_LENGTH;
/** A comment of the form #Q=[hold](current)next. */
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)/;
/** The header, and all that follows in the fumen's alphabet. A wrapped paste has white space anywhere. */
const FUMEN = /[vmdD]\s*1\s*1\s*([05])\s*@([A-Za-z0-9+/?\s]*)/;

/** Undoes a URL's escapes, and drops the invisible marks that forums put into long words. */
function unescaped(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/%\s*([0-9a-f])\s*([0-9a-f])/gi, (_, high, low) =>
      String.fromCharCode(Number.parseInt(high + low, 16)),
    );
}

interface Reading {
  pages: Pages;
  agreement: number;
}

/** How many of a code's first characters the encoder would write the same way. It throws for a page of noise. */
function agreementOf(code: string, pages: Pages): number {
  const [given, written] = [code, encoder.encode(pages)].map((each) => each.replaceAll('?', ''));
  let length = 0;
  while (length < given.length && given[length] === written[length]) length++;
  return length;
}

/** Decodes the longest run of these words, from the first on, that is a whole fumen. */
function readWords(header: string, words: string[]): Reading | null {
  for (let count = words.length, decoded = 0; count > 0 && decoded < MAX_DECODED; count--) {
    const code = header + words.slice(0, count).join('');
    decoded += code.length;
    try {
      const pages = decoder.decode(code);
      if (pages.length > 0) return { pages, agreement: agreementOf(code, pages) };
    } catch {
      // The last word is not part of the fumen.
    }
  }
  return null;
}

/**
 * A space in a paste may be a line break that a text box flattened, the end of the fumen,
 * or a + that has been through a query string. The reading that the encoder agrees with best wins.
 */
function pagesOf(text: string): Pages {
  const found = FUMEN.exec(unescaped(text));
  if (!found) throw new FormatError('wrongKind', 'This is not a fumen, which starts with v115@');
  const [, version, data] = found;
  const header = `v11${version}@`;
  const wrapped = readWords(header, data.trim().split(/\s+/));
  const unwrapped = data.replace(/\s*[\r\n]\s*/g, '');
  const escaped = unwrapped.includes(' ') && readWords(header, unwrapped.replaceAll(' ', ' +').split(/\s/));
  const best = escaped && escaped.agreement > (wrapped?.agreement ?? -1) ? escaped : wrapped;
  if (!best) throw new FormatError('truncated', 'The fumen is cut short or damaged');
  return best.pages;
}

/** Finds a fumen in a paste: bare, in a URL, wrapped over lines, or among other words. */
export function decodeFumen(text: string): Pages {
  if (text.trim() === '') throw new FormatError('empty', 'The fumen is empty');
  if (text.length > MAX_FUMEN_LENGTH)
    throw new FormatError('tooLarge', `The fumen is longer than ${MAX_FUMEN_LENGTH} characters`);
  return pagesOf(text);
}

/** Reads the first page of a pasted fumen. */
export function parseFumen(text: string): Position {
  return positionOfPage(decodeFumen(text)[0]);
}

export function positionOfPage({ field, comment }: Page): Position {
  const board = field
    .str({ reduced: true, garbage: false, separator: '\n' })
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

/** The comment that holds a position's queue and hold. */
export function quizComment({ queue, hold }: Position): string {
  return queue || hold ? `#Q=[${hold ?? ''}](${queue.slice(0, 1)})${queue.slice(1)}` : '';
}

export function makeFumen(position: Position): string {
  const { board } = position;
  if (board.length > FUMEN_ROWS)
    throw new FormatError('tooLarge', `A fumen holds ${FUMEN_ROWS} rows, and the stack has ${board.length}`);
  const field = Field.create(board.join('').replaceAll('G', 'X').replaceAll('.', '_'));
  return encoder.encode([{ field, comment: quizComment(position) }]);
}
