import { causeOf } from '../log.ts';

/** A database that Stackglow must not use as it is, with a message that tells the operator why. */
export class UnusableDatabase extends Error {}

const TRANSIENT_CODES = [
  // The network. A container's name has no address, and a Unix socket no file, until Postgres has started.
  /^(ECONN(REFUSED|RESET|ABORTED)|E(HOST|NET)(UNREACH|DOWN)|ETIMEDOUT|EPIPE|EAI_AGAIN|ENOTFOUND|ENOENT)$/,
  // Postgres: a lost connection, a conflict, a lack of resources, a restart, a standby, a lock.
  /^(080..|40...|53...|57...|25006|25P03|55P03)$/,
  // SQLite and the disk.
  /^(SQLITE_(BUSY|LOCKED|FULL|IOERR|PROTOCOL)|ENOSPC|EDQUOT)/,
];
/** The errors of `pg` that have no code. */
const LOST_CONNECTION = /Connection terminated|timeout exceeded|not queryable|timeout expired/;

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Whether waiting may mend it. An error that is not listed here is taken to last. */
export function isTransient(error: unknown): boolean {
  return TRANSIENT_CODES.some((codes) => codes.test(codeOf(error))) || LOST_CONNECTION.test(causeOf(error));
}

export function isSqliteDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

/** Whether the database itself answered with this error. Otherwise a failed commit may have been carried out. */
export function isAnswer(error: unknown): boolean {
  const fromPostgres = error instanceof Error && 'severity' in error && error.severity === 'ERROR';
  return fromPostgres || codeOf(error).startsWith('SQLITE_');
}

/** The cause in one line, with the remedy where the driver's own words give none. */
export function explain(error: unknown): string {
  const cause = causeOf(error);
  if (cause.includes('client password must be')) return 'it asks for a password, and the URL has none';
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(codeOf(error))) {
    return `${cause}. To trust the certificate, add ?sslmode=verify-full&sslrootcert=FILE to the URL`;
  }
  if (cause.includes("Cannot find module '@libsql/")) {
    return `SQLite (libsql) has no binary installed for this machine: ${cause}`;
  }
  return cause;
}
