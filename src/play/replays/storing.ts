import { createReplay, type Replay, type Run, recordRound, writeReplay } from '../../game/index.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import type { GameRecord, NewRecord } from '../../storage/index.ts';

export function soloReplay(run: Run): Replay {
  return createReplay([''], [recordRound([run])], Date.now());
}

/** Adds a game to the history. A storage error has been shown to the player by the time this resolves. */
export async function storeGame(
  { library }: PlayEnv,
  record: NewRecord,
  replay: Replay,
): Promise<GameRecord | undefined> {
  return library.add(record, writeReplay(replay));
}
