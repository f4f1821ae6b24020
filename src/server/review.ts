import { reportReplay } from '../coach/review/index.ts';
import { MAX_REPLAY_BYTES, readReplay } from '../game/index.ts';
import { hasTetrioName, readEitherKind } from '../imports/either-kind.ts';
import { importTetrioReplay } from '../imports/tetrio/convert.ts';
import { MAX_IMPORT_BYTES } from '../imports/tetrio/limits.ts';
import { readStart } from './read-file.ts';

/** A match can take a minute, so a terminal is told how far the review has come. */
function showProgress(done: number, total: number): void {
  process.stderr.write(done < total ? `\rReviewed ${done} of ${total} pieces` : '\r\x1b[K');
}

export async function review(file: string): Promise<void> {
  const bytes = await readStart(file, Math.max(MAX_REPLAY_BYTES, MAX_IMPORT_BYTES));
  // An import may be larger than a replay of ours.
  const replay = await readEitherKind(hasTetrioName(file) || bytes.length > MAX_REPLAY_BYTES, {
    own: () => readReplay(bytes),
    tetrio: () => importTetrioReplay(bytes),
  });
  console.log(
    JSON.stringify({ rounds: reportReplay(replay, process.stderr.isTTY ? showProgress : undefined) }),
  );
}
