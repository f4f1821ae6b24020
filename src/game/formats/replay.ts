import { checksum } from '../engine/checksum.ts';
import type { Command } from '../engine/commands.ts';
import type { Run } from '../engine/run.ts';
import type { Setup } from '../engine/state.ts';

/** The record of one well from "go" to `time`, when its state had this `checksum`. */
export interface WellRecord {
  log: Command[];
  time: number;
  checksum: number;
}

export interface RoundRecord {
  setup: Setup;
  wells: WellRecord[];
}

/** A solo game is one round of one well. In a match, well n of every round is played by `names[n]`. */
export interface Replay {
  /** Milliseconds since 1970. */
  date: number;
  names: string[];
  rounds: RoundRecord[];
}

/** Records runs of one setup as they stand now, finished or not. */
export function recordRound(runs: readonly Pick<Run, 'game' | 'log'>[]): RoundRecord {
  return {
    setup: runs[0].game.setup,
    wells: runs.map(({ game, log }) => ({ log: [...log], time: game.time, checksum: checksum(game) })),
  };
}

/** The engine has no clock, so the caller gives the date. */
export function createReplay(names: readonly string[], rounds: readonly RoundRecord[], date = 0): Replay {
  return { date, names: [...names], rounds: [...rounds] };
}
