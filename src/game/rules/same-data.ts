/** Whether two values would be the same JSON, whatever the order of their keys. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  return Object.keys({ ...a, ...b }).every((key) => sameData(Reflect.get(a, key), Reflect.get(b, key)));
}
