import { MAX_REPLAY_BYTES, readReplay, summarize } from '../game/index.ts';
import { readStart } from './read-file.ts';

export async function verify(file: string): Promise<void> {
  console.log(JSON.stringify(summarize(readReplay(await readStart(file, MAX_REPLAY_BYTES)))));
}
