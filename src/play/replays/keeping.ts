import { createReplay, type Replay, type Run, recordRound, writeReplay } from '../../game/index.ts';
import type { Shell } from '../../shell/shell.ts';
import type { GameRecord, NewRecord } from '../../storage/index.ts';

export function soloReplay(run: Run): Replay {
  return createReplay([''], [recordRound([run])], Date.now());
}

/** Adds a game to the history. Trouble with storage has been reported by the time this resolves. */
export async function keepGame(
  { library }: Shell,
  record: NewRecord,
  replay: Replay,
): Promise<GameRecord | undefined> {
  return library.add(record, writeReplay(replay));
}
