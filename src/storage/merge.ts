import * as v from 'valibot';

const Fields = v.record(v.string(), v.unknown());
/** A device's bindings are taken whole: half of one set with half of another could give a key two actions. */
const TAKEN_WHOLE = ['keys', 'pad'];

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const hasFields = (value: unknown): value is Record<string, unknown> =>
  v.is(Fields, value) && !Array.isArray(value);

/**
 * Joins two edited copies of `base`, field by field. `theirs` gives whatever `ours` left alone,
 * so a field that both have changed keeps our value.
 */
export function mergeEdits<T>(base: T, ours: T, theirs: T): T {
  if (same(ours, base)) return theirs;
  if (!hasFields(base) || !hasFields(ours) || !hasFields(theirs)) return ours;
  const merged = Object.keys(ours)
    .filter((key) => !TAKEN_WHOLE.includes(key) || same(ours[key], base[key]))
    .map((key) => [key, mergeEdits(base[key], ours[key], theirs[key])]);
  return { ...ours, ...Object.fromEntries(merged) };
}
