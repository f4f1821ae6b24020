import { createHash } from 'node:crypto';
import { FormatError, MODES, readReplay, type Setup, sameData, summarize } from '../../game/index.ts';
import { shortCourse } from '../../game/rules/stages.ts';
import { unpackRecording } from '../../jump/recording.ts';
import { markOf, type PostedGame } from '../../net/arcade/venue.ts';

interface PlayedGame {
  seed: number;
  /** Null for a seat that has no right to a table. */
  marks: (number | null)[];
  /** Why none of its scores counts. */
  deviation?: string;
}

function playJump(packed: string): PlayedGame {
  const { seed, score } = unpackRecording(packed);
  return { seed, marks: [score] };
}

function deviationOf(mode: string, setup: Setup, custom: string[] = []): string | undefined {
  if (setup.mode !== mode) return 'mode';
  if (setup.rules.name !== MODES[setup.mode].defaultRules) return 'rules';
  // The kiosk's own course is the standard one here, and a Journey cannot do without it.
  if (!sameData(setup.course, mode === 'journey' ? shortCourse() : undefined)) return 'course';
  return custom.find((deviation) => deviation !== 'course');
}

/** A match counts by its last round, since a drawn one is played again. */
function playWells(mode: string, file: string): PlayedGame {
  const replay = readReplay(Buffer.from(file));
  const summary = summarize(replay);
  const { setup } = replay.rounds[replay.rounds.length - 1];
  const wells = summary.rounds?.at(-1) ?? [{ ...summary, place: null }];
  const hasLost = (place: number | null) => MODES[setup.mode].rankedBy === 'place' && (place ?? 1) > 1;
  return {
    seed: setup.seed,
    marks: wells.map((well) => (hasLost(well.place) ? null : markOf(setup.mode, well))),
    deviation: deviationOf(mode, setup, summary.custom),
  };
}

/**
 * Plays a posted game, and throws a FormatError unless it is a standard game that gives each of its scores. It returns
 * the scores' ids. They come from the game itself, so that one counts once, whoever posts it and under whatever id.
 */
export function checkGame({ mode, replay, scores }: PostedGame): string[] {
  const { seed, marks, deviation } = mode === 'jump' ? playJump(replay) : playWells(mode, replay);
  return scores.map((score) => {
    const { seat, mark } = score;
    const fault = score.mode === mode ? deviation : 'mode';
    if (fault)
      throw new FormatError('altered', `It is not a standard game of ${score.mode}: see its ${fault}`);
    if (marks[seat] !== mark) throw new FormatError('altered', `The replay does not give the mark ${mark}`);
    return createHash('sha256').update([mode, seed, seat, mark].join()).digest('hex').slice(0, 20);
  });
}
