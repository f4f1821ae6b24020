/** A database that no waiting will mend, unlike one that is down or full. */
export class Unusable extends Error {}

/** Of Postgres: no such user or password, no such database, no right. Then of SQLite, and of the file system. */
const LASTING =
  /^(28|3D000|42501|SQLITE_(NOTADB|CANTOPEN|READONLY|CORRUPT)|EACCES|EEXIST|ENOTDIR|EPERM|EROFS)/;

export function isLasting(error: unknown): boolean {
  return (
    error instanceof Unusable ||
    (error instanceof Error && 'code' in error && LASTING.test(String(error.code)))
  );
}
