import { checksum } from '../engine/snapshot.ts';
import type { Game } from '../engine/state.ts';
import { countRound, createSeries } from '../match/series.ts';
import { placesOf } from '../match/standings.ts';
import { FormatError } from './format-error.ts';
import type { Replay } from './replay.ts';
import { Tape } from './tape.ts';

const HOUR = 3_600_000;

/** What keeps any replay quick to check. `totalTime` and `pieces` count every well of every round. */
export const REPLAY_LIMITS = { time: 24 * HOUR, totalTime: 200 * HOUR, pieces: 250_000 };

function tooLong(limit: string): FormatError {
  return new FormatError('endless', `The replay runs past the limit of ${limit}`);
}

/** Plays every well to its end and returns the games, by round. Throws if one differs from its record. */
export function verify(replay: Replay): Game[][] {
  const times = replay.rounds.flatMap((round) => round.wells.map((well) => well.time));
  if (times.some((time) => time > REPLAY_LIMITS.time)) throw tooLong(`${REPLAY_LIMITS.time / HOUR} hours`);
  if (times.reduce((sum, time) => sum + time, 0) > REPLAY_LIMITS.totalTime) {
    throw tooLong(`${REPLAY_LIMITS.totalTime / HOUR} hours over all wells`);
  }
  let pieces = 0;
  return replay.rounds.map(({ setup, wells }, round) =>
    wells.map((record, well) => {
      const tape = new Tape(setup, record);
      tape.playOut(10_000, (events) => {
        for (const event of events) if (event.type === 'lock') pieces++;
        if (pieces > REPLAY_LIMITS.pieces) throw tooLong(`${REPLAY_LIMITS.pieces} pieces`);
      });
      const late = record.log.some((command) => command.at > record.time);
      if (late || tape.game.time !== record.time || checksum(tape.game) !== record.checksum) {
        throw new FormatError(
          'altered',
          `The replay was altered: well ${well + 1} of round ${round + 1} does not play as recorded`,
        );
      }
      return tape.game;
    }),
  );
}

function resultOf({ lines, score, pieces, time, level, end }: Game) {
  return { lines, score, pieces, time, level, end };
}

/** A replay's result, from playing it. For a match, the figures at the top are the first player's in the last round. */
export function summarize(replay: Replay) {
  const rounds = verify(replay);
  const [first] = rounds[rounds.length - 1];
  const summary = { mode: first.setup.mode, rules: first.setup.rules.name, ...resultOf(first) };
  if (replay.names.length === 1) return summary;

  const series = createSeries(replay.names.length, Number.POSITIVE_INFINITY);
  const results = rounds.map((games) => {
    const places = placesOf(games);
    if (places) countRound(series, places);
    return games.map((game, seat) => ({ place: places?.[seat] ?? null, ...resultOf(game) }));
  });
  return { ...summary, names: replay.names, wins: series.wins, rounds: results };
}
