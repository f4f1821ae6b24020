import { randomBytes } from 'node:crypto';

export const ENTRY_ID = /^[0-9a-f]{20}$/;

/** The id of a run or a match. It cannot be guessed, so only a match's players find its replay. */
export function newEntryId(): string {
  return randomBytes(10).toString('hex');
}
