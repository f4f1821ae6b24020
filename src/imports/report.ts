import { playRounds, type Replay } from '../game/index.ts';

export interface ImportedWell {
  name: string;
  pieces: number;
  lines: number;
  /** Whether those counts are the ones that the other game recorded. */
  exact: boolean;
}

/** What an imported replay holds, by round and seat. It is counted by playing the replay. */
export function importedWells(replay: Replay): ImportedWell[][] {
  return Array.from(playRounds(replay), (games) =>
    games.map(({ pieces, lines, setup }, seat) => ({
      name: replay.names[seat],
      pieces,
      lines,
      exact: setup.imported?.trustedUntil[seat] === null,
    })),
  );
}
