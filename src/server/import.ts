import { stat, writeFile } from 'node:fs/promises';
import { writeReplay } from '../game/index.ts';
import { importedWells } from '../imports/report.ts';
import { importTetrioReplay } from '../imports/tetrio/convert.ts';
import { MAX_IMPORT_BYTES } from '../imports/tetrio/limits.ts';
import { readStart } from './read-file.ts';

const WRITE_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function isSameFile(first: string, second: string): Promise<boolean> {
  const [a, b] = await Promise.all(
    [first, second].map((file) => stat(file, { bigint: true }).catch(() => null)),
  );
  return a !== null && a.dev === b?.dev && a.ino === b.ino;
}

export async function importFile(file: string, { out }: { out?: string }): Promise<void> {
  const replay = importTetrioReplay(await readStart(file, MAX_IMPORT_BYTES));
  const rounds = importedWells(replay);
  if (out !== undefined) {
    if (await isSameFile(file, out))
      throw new Error(`Cannot write ${out}: it is the file that is being imported`);
    await writeFile(out, writeReplay(replay)).catch((error) => {
      throw new Error(`Cannot write ${out}: ${WRITE_ERRORS[error.code] ?? error.message}`);
    });
  }
  console.log(JSON.stringify({ rounds }));
}
