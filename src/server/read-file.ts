import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

const READ_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads one byte past the limit, which is enough for a format's reader to refuse an endless file. */
export function readStart(file: string, maxBytes: number): Promise<Uint8Array> {
  return buffer(createReadStream(file, { end: maxBytes })).catch((error) => {
    throw new Error(`Cannot read ${file}: ${READ_ERRORS[error.code] ?? error.message}`);
  });
}
