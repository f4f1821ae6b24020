import * as v from 'valibot';

// Why a list of names was refused. A refusal carries it as `problem`, so that a page can say it in its own language.

export const LIST_PROBLEMS = {
  listHasNoNames: 'The list has no names',
  listHasTooManyRows: 'The list has more than {max} rows',
  listHasColumns: 'The list has several columns. Put the heading "Name" above the names',
  lineHasNoName: 'Line {line} has no name',
  nameIsTooLong: 'Line {line}: "{name}" is longer than {max} characters',
  nameIsRepeated: 'Lines {first} and {line} both have the name "{name}"',
};

export const ListProblemSchema = v.object({
  kind: v.picklist(Object.keys(LIST_PROBLEMS) as (keyof typeof LIST_PROBLEMS)[]),
  values: v.record(v.string(), v.union([v.string(), v.number()])),
});
export type ListProblem = v.InferOutput<typeof ListProblemSchema>;

export function writeListProblem({ kind, values }: ListProblem): string {
  return LIST_PROBLEMS[kind].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
