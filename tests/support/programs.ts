import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path in `chosen` if one is given, or else the first of `names` on the PATH, or of `elsewhere`, that exists. */
export function findProgram(chosen, names, elsewhere) {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((dir) => names.map((name) => join(dir, name)));
  return (chosen ? [chosen] : [...onPath, ...elsewhere]).find((path) => existsSync(path));
}
