import { createReplay, type Replay, type Run, recordRound, writeReplayParts } from '../../game/index.ts';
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
  // A match that outgrows a file takes several entries, and only the last one has its final place.
  const parts = writeReplayParts(replay);
  const added = parts.map((part, n) =>
    library.add(n === parts.length - 1 ? record : { ...record, place: undefined }, part),
  );
  return (await Promise.all(added)).at(-1);
}
