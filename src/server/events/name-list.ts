import { stripVTControlCharacters } from 'node:util';
import { parse } from 'csv-parse/sync';
import {
  EventError,
  type ListProblem,
  MAX_NAME_LIST_BYTES,
  writeListProblem,
} from '../../net/events/index.ts';
import { MAX_NAME_LENGTH, tidyText } from '../../net/index.ts';
import { keyOfName } from '../database/names.ts';

// A list of names as people paste it or as a spreadsheet saves it.

interface Row {
  line: number;
  cells: string[];
}

interface Name {
  line: number;
  name: string;
}

/** Headings are compared without case, spaces or punctuation. Of these, an earlier one wins. */
const NAME_HEADINGS = [
  /^(gamertag|nickname|nick|handle|ign|displayname|username|昵称)s?$/,
  /^(player|entrant|participant)(s|names?)?$|^(选手|玩家)$/,
  /^(full|your)?names?$|^(姓名|名字|名称)$/,
  /^(first|given)name$/,
];
const LAST_NAME_HEADING = /^((last|family)name|surname)$/;
const SEED_HEADING = /^(seed|seeding|种子)$/;
const TOTALS = /^(total|sum|合计|总计):?$/i;
const LIST_MARK = /^(\d+[.)、]|[-*•])\s+/;
/** A list that is copied from a chat may stand between two such lines. */
const CODE_FENCE = /^```\w*[ \t]*$/gm;
/** A number, a date or an e-mail address. */
const NOT_A_NAME = /^([\d\s.,:/-]*|[^\s@]+@[^\s@]+)$/;
/** A title or a note may stand above a table's headings, on up to this many rows. */
const MAX_TITLE_ROWS = 10;
const MAX_ROWS = 1000;

function refuse(kind: ListProblem['kind'], values: ListProblem['values'] = {}): never {
  throw new EventError('malformed', writeListProblem({ kind, values }), { kind, values });
}

function columnOf({ cells }: Row, heading: RegExp): number {
  return cells.findIndex((cell) => heading.test(keyOfName(cell).replace(/[^\p{L}\p{N}]/gu, '')));
}

function nameColumnOf(row: Row): number {
  return NAME_HEADINGS.map((heading) => columnOf(row, heading)).find((column) => column >= 0) ?? -1;
}

/** In a plain list only the first line can be a heading, since somebody may be called "Player". */
function headingsOf(rows: Row[]): Row | undefined {
  return rows
    .slice(0, MAX_TITLE_ROWS)
    .find((row, n) => (n === 0 || row.cells.length > 1) && nameColumnOf(row) >= 0);
}

/** The rows that are not empty. A list that is not valid CSV is taken to have quotes in its names. */
function rowsOf(text: string, delimiter: string): Row[] {
  const read = (quote: boolean) => {
    const rows: Row[] = [];
    parse(text, {
      delimiter,
      quote,
      trim: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      to: MAX_ROWS + 1,
      on_record(record, { lines }) {
        rows.push({ line: lines, cells: record.map((cell) => tidyText(cell, Number.POSITIVE_INFINITY)) });
        return record;
      },
    });
    return rows.filter(({ cells }) => cells.some(Boolean));
  };
  try {
    return read(true);
  } catch {
    return read(false);
  }
}

/** The rows by the delimiter that splits most of them, or else as whole lines. */
function tableOf(text: string): Row[] {
  const splitRows = (rows: Row[]) => rows.filter(({ cells }) => cells.length > 1).length;
  const [best] = ['\t', ';', ',', '，']
    .map((delimiter) => rowsOf(text, delimiter))
    .sort((a, b) => splitRows(b) - splitRows(a));
  const headings = headingsOf(best);
  const hasColumns = headings ? headings.cells.length > 1 : 2 * splitRows(best) > best.length;
  return hasColumns ? best : rowsOf(text, '\0');
}

/** The names under the headings, in the order of a column of seeds if there is one. */
function namesUnder(headings: Row, table: Row[]): Name[] {
  const column = nameColumnOf(headings);
  const lastName =
    column === columnOf(headings, NAME_HEADINGS[3]) ? columnOf(headings, LAST_NAME_HEADING) : -1;
  const seedColumn = columnOf(headings, SEED_HEADING);
  const seedOf = ({ cells }: Row) => Number.parseFloat(cells[seedColumn]) || Number.MAX_VALUE;
  const rows = table.filter(
    ({ line, cells }) => line > headings.line && cells[column] !== headings.cells[column],
  );
  if (headings.cells.length > 1 && TOTALS.test(rows.at(-1)?.cells.find(Boolean) ?? '')) rows.pop();
  return rows
    .sort((a, b) => seedOf(a) - seedOf(b))
    .map(({ line, cells }) => {
      const name = [cells[column], cells[lastName]].join(' ').trim();
      // A sheet often numbers more rows than are filled in. A row with words in it has lost its name.
      if (!name && cells.some((cell) => /\p{L}/u.test(cell))) refuse('lineHasNoName', { line });
      return { line, name };
    });
}

/** Without headings, the names are one row, or the only column that has names. */
function namesWithoutHeadings(rows: Row[]): Name[] {
  if (rows.length === 1) return rows[0].cells.map((name) => ({ line: rows[0].line, name }));
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, column) => column).filter(
    (column) => width === 1 || rows.some(({ cells }) => !NOT_A_NAME.test(cells[column] ?? '')),
  );
  if (columns.length > 1) refuse('listHasColumns');
  const names = rows.map(({ line, cells }) => ({ line, name: cells[columns[0]] ?? '' }));
  if (!names.every(({ name }) => LIST_MARK.test(name))) return names;
  return names.map(({ line, name }) => ({ line, name: name.replace(LIST_MARK, '') }));
}

/** It throws, and names the line, where a name cannot be taken as it is. */
export function readNameList(text: string): string[] {
  if (Buffer.byteLength(text) > MAX_NAME_LIST_BYTES)
    throw new EventError('malformed', `A list of names may have ${MAX_NAME_LIST_BYTES / 1000} kB`);
  if (text.includes('\uFFFD') || text.includes('\0'))
    throw new EventError('malformed', 'The file is not UTF-8. Save it as "CSV UTF-8"');
  const rows = tableOf(
    stripVTControlCharacters(text)
      .replace(/^\uFEFF?(sep=.)?/, '')
      .replace(/\r\n?/g, '\n')
      .replace(CODE_FENCE, ''),
  );
  if (rows.length > MAX_ROWS) refuse('listHasTooManyRows', { max: MAX_ROWS });
  const headings = headingsOf(rows);
  const names = new Map<string, Name>();
  for (const { line, name: written } of headings ? namesUnder(headings, rows) : namesWithoutHeadings(rows)) {
    // Our own export has an apostrophe before a name that would pass for a formula.
    const name = written.replace(/^'(?=[=+\-@＝＋－＠])/, '');
    const twin = names.get(keyOfName(name));
    if ([...name].length > MAX_NAME_LENGTH)
      refuse('nameIsTooLong', { line, name: tidyText(name, 40), max: MAX_NAME_LENGTH });
    if (twin) refuse('nameIsRepeated', { first: twin.line, line, name });
    if (name) names.set(keyOfName(name), { line, name });
  }
  if (names.size === 0) refuse('listHasNoNames');
  return [...names.values()].map(({ name }) => name);
}
