import {
  createReplay,
  FormatError,
  HANDICAP,
  MAX_PLAYERS,
  type Replay,
  type RoundRecord,
  Run,
  recordRound,
  writeReplay,
} from '../../game/index.ts';
import type { RelayLog } from './relay-log.ts';

/** The replay is written again after every round, so it is kept well below what a file may hold. */
const MAX_REPLAY = { rounds: 100, pieces: 50_000, bytes: 4_000_000 };

interface LoggedRound {
  log: RelayLog;
  /** The match's seat for each seat of the round. */
  seats: number[];
}

/** A match's seat, as far as a replay tells of it. */
interface Player {
  name: string;
  team: number | null;
}

/**
 * Lays a round's wells out in the order of `lineUp`. A replay has a well for every name in every round,
 * so a player who was not in this one gets a well that forfeits at "go".
 */
function reseat({ log, seats }: LoggedRound, lineUp: number[], players: readonly Player[]): RoundRecord {
  const { setup, wells } = log.record();
  const absent = new Run({ ...setup, handicaps: undefined });
  absent.apply({ type: 'forfeit', at: 0 });
  const [absentWell] = recordRound([absent]).wells;
  for (const command of wells.flatMap((well) => well.log)) {
    if (command.type === 'garbage') command.from = lineUp.indexOf(seats[command.from]);
  }
  const teams = setup.teams && lineUp.map((seat) => players[seat].team ?? 0);
  const handicaps =
    setup.handicaps && lineUp.map((seat) => setup.handicaps?.[seats.indexOf(seat)] ?? HANDICAP.none);
  return {
    setup: { ...setup, players: lineUp.length, teams, handicaps },
    wells: lineUp.map((seat) => wells[seats.indexOf(seat)] ?? absentWell),
  };
}

export function writeIfItFits(replay: Replay): string | null {
  try {
    return writeReplay(replay);
  } catch (error) {
    if (error instanceof FormatError) return null;
    throw error;
  }
}

/** A match's rounds as one replay. When they outgrow it, the oldest rounds are left out. */
export class MatchReplay {
  private readonly rounds: LoggedRound[] = [];
  private file: string | null | undefined;

  add(log: RelayLog, seats: number[]): void {
    this.rounds.push({ log, seats });
    while (this.rounds.length > 1 && this.isTooLarge()) this.rounds.shift();
    this.file = undefined;
  }

  /** `players` go by the match's seats. It returns null if the last round alone is more than a file holds. */
  write(players: readonly Player[], date: number): string | null {
    if (this.file === undefined) {
      const lineUp = this.lineUp();
      const records = this.rounds.map((round) => reseat(round, lineUp, players));
      this.file = writeIfItFits(
        createReplay(
          lineUp.map((seat) => players[seat].name),
          records,
          date,
        ),
      );
    }
    return this.file;
  }

  /** The match's seats that play in any of the kept rounds. */
  private lineUp(): number[] {
    return [...new Set(this.rounds.flatMap(({ seats }) => seats))].sort((a, b) => a - b);
  }

  private isTooLarge(): boolean {
    const total = (key: 'pieces' | 'bytes') => this.rounds.reduce((sum, { log }) => sum + log[key], 0);
    return (
      this.rounds.length > MAX_REPLAY.rounds ||
      total('pieces') > MAX_REPLAY.pieces ||
      total('bytes') > MAX_REPLAY.bytes ||
      this.lineUp().length > MAX_PLAYERS
    );
  }
}
