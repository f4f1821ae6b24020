import { parse } from 'csv-parse/sync';
import { EventError, MAX_NAME_LIST_BYTES } from '../../net/events/index.ts';
import { MAX_NAME_LENGTH, tidyText } from '../../net/index.ts';
import { keyOfName } from '../database/names.ts';

// A list of names as people paste it or as a spreadsheet saves it.

interface Row {
  line: number;
  cells: string[];
}

/** The headings of the column of names, without case, spaces or punctuation. An earlier one wins. */
const NAME_HEADINGS = [
  /^(gamertag|nickname|nick|handle|ign|displayname|username|昵称)s?$/,
  /^(player|entrant|participant)(s|names?)?$|^(选手|玩家)$/,
  /^(full)?names?$|^(姓名|名字|名称)$/,
];
const SEED_HEADING = /^(seed|seeding|种子)$/;
/** A title or a note may stand above the headings, on up to this many rows. */
const MAX_TITLE_ROWS = 10;
const LIST_MARK = /^(\d+[.)、]|[-*•])\s+/;
const NOT_A_NAME = /^([\d\s.,:/-]*|\S+@\S+\.\S+)$/;

function refuse(detail: string): never {
  throw new EventError('malformed', detail);
}

const headingOf = (cell: string) => keyOfName(cell).replace(/[^\p{L}\p{N}]/gu, '');

/** Rows that are not empty. A name has no line break, so each line is read alone and a stray quote spoils no other. */
function rowsOf(lines: string[], delimiter: string): Row[] {
  const cellsOf = (text: string): string[] => {
    try {
      return parse(text, { delimiter, relax_quotes: true })[0] ?? [];
    } catch {
      return text.split(delimiter);
    }
  };
  return lines
    .map((text, n) => ({ line: n + 1, cells: cellsOf(text).map((cell) => tidyText(cell, Infinity)) }))
    .filter(({ cells }) => cells.some(Boolean));
}

function nameColumnOf({ cells }: Row): number {
  const columns = NAME_HEADINGS.map((heading) => cells.findIndex((cell) => heading.test(headingOf(cell))));
  return columns.find((column) => column >= 0) ?? -1;
}

/** The rows by the delimiter that splits most of them, or else as whole lines. */
function tableOf(lines: string[]): Row[] {
  const whole = rowsOf(lines, '\0');
  const splitRows = (rows: Row[]) => rows.filter(({ cells }) => cells.length > 1).length;
  const [best] = ['\t', ';', ',', '，']
    .map((delimiter) => rowsOf(lines, delimiter))
    .sort((a, b) => splitRows(b) - splitRows(a));
  const headings = best.slice(0, MAX_TITLE_ROWS).find((row) => nameColumnOf(row) >= 0);
  return (headings ? headings.cells.length > 1 : 2 * splitRows(best) > best.length) ? best : whole;
}

/** The names under the headings, in the order of a column of seeds if there is one. */
function namesUnder(headings: Row, rows: Row[]): Row[] {
  const column = nameColumnOf(headings);
  const seedColumn = headings.cells.findIndex((cell) => SEED_HEADING.test(headingOf(cell)));
  const seedOf = ({ cells }: Row) => Number.parseFloat(cells[seedColumn]) || Number.MAX_VALUE;
  return rows
    .filter(({ line, cells }) => line > headings.line && cells[column] !== headings.cells[column])
    .sort((a, b) => seedOf(a) - seedOf(b))
    .map(({ line, cells }) => ({ line, cells: [cells[column] ?? ''] }));
}

/** Without headings, the names are one row, or the only column that holds neither numbers nor e-mail addresses. */
function namesWithoutHeadings(rows: Row[]): Row[] {
  if (rows.length === 1) return rows[0].cells.map((cell) => ({ line: rows[0].line, cells: [cell] }));
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, column) => column).filter(
    (column) => width === 1 || rows.some(({ cells }) => !NOT_A_NAME.test(cells[column] ?? '')),
  );
  if (columns.length > 1) refuse('The list has several columns. Put the heading "Name" above the names');
  const names = rows.map(({ line, cells }) => ({ line, cells: [cells[columns[0]] ?? ''] }));
  if (!names.every(({ cells }) => LIST_MARK.test(cells[0]))) return names;
  return names.map(({ line, cells }) => ({ line, cells: [cells[0].replace(LIST_MARK, '')] }));
}

/** It throws, and names the line, where a name cannot be taken as it is. */
export function readNameList(text: string): string[] {
  if (Buffer.byteLength(text) > MAX_NAME_LIST_BYTES)
    refuse(`A list of names may have ${MAX_NAME_LIST_BYTES / 1000} kB`);
  if (text.includes('\uFFFD') || text.includes('\0')) refuse('The file is not UTF-8. Save it as "CSV UTF-8"');
  const lines = text.replace(/^\uFEFF?(sep=.)?/, '').split(/\r\n?|\n/);
  const rows = tableOf(lines);
  const headings = rows.slice(0, MAX_TITLE_ROWS).find((row) => nameColumnOf(row) >= 0);
  const names = new Map<string, { line: number; name: string }>();
  for (const { line, cells } of headings ? namesUnder(headings, rows) : namesWithoutHeadings(rows)) {
    // A spreadsheet's file, and our own, has an apostrophe before text that would pass for a formula.
    const name = cells[0].replace(/^'(?=[=+\-@])/, '');
    const twin = names.get(keyOfName(name));
    if ([...name].length > MAX_NAME_LENGTH)
      refuse(`Line ${line}: "${tidyText(name, 40)}" is longer than ${MAX_NAME_LENGTH} characters`);
    if (twin) refuse(`Lines ${twin.line} and ${line} both have the name "${name}"`);
    if (name) names.set(keyOfName(name), { line, name });
  }
  if (names.size === 0) refuse('The list has no names');
  return [...names.values()].map(({ name }) => name);
}
