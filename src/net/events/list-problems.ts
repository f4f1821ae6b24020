// Why a list of names was refused. The server answers with a line of English, which a page reads back to translate it.

export const LIST_PROBLEMS = {
  listHasNoNames: 'The list has no names',
  listHasTooManyRows: 'The list has more than {max} rows',
  listHasColumns: 'The list has several columns. Put the heading "Name" above the names',
  lineHasNoName: 'Line {line} has no name',
  nameIsTooLong: 'Line {line}: "{name}" is longer than {max} characters',
  nameIsRepeated: 'Lines {first} and {line} both have the name "{name}"',
};

export interface ListProblem {
  kind: keyof typeof LIST_PROBLEMS;
  values: Record<string, string | number>;
}

const PLACEHOLDER = /\{(\w+)\}/g;

export function writeListProblem({ kind, values }: ListProblem): string {
  return LIST_PROBLEMS[kind].replace(PLACEHOLDER, (_, name) => String(values[name]));
}

/** Null for a line that is about something else. */
export function readListProblem(line: string): ListProblem | null {
  for (const kind of Object.keys(LIST_PROBLEMS) as ListProblem['kind'][]) {
    const found = new RegExp(`^${LIST_PROBLEMS[kind].replace(PLACEHOLDER, '(?<$1>.*?)')}$`).exec(line);
    if (found) return { kind, values: { ...found.groups } };
  }
  return null;
}
