import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_REPLAY_BYTES, readReplay, summarize } from '../game/index.ts';

const READ_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads one byte past the limit, which is enough for the replay reader to refuse an endless file. */
export function readStart(file: string, maxBytes = MAX_REPLAY_BYTES): Promise<Uint8Array> {
  return buffer(createReadStream(file, { end: maxBytes })).catch((error) => {
    throw new Error(`Cannot read ${file}: ${READ_ERRORS[error.code] ?? error.message}`);
  });
}

export async function verify(file: string): Promise<void> {
  console.log(JSON.stringify(summarize(readReplay(await readStart(file)))));
}
