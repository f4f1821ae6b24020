import { FormatError, piecesPlayed, playRounds, type Replay } from '../../game/index.ts';
import { accuracyOf, gradeTurn, type Verdict } from './grade.ts';
import { turningPointOf } from './graph.ts';
import { sequelsOf } from './sequels.ts';
import { MAX_REVIEW_PIECES, type PlayedWell, readTurns } from './turns.ts';

/** A report takes a replay of at most this many pieces over all of its wells. */
const MAX_REPORT_PIECES = 50_000;

/** Grades a well's moves in their order, and yields each verdict as it is reached. */
export function* gradeWell(well: PlayedWell): Generator<Verdict> {
  for (const [n, sequel] of sequelsOf(well).entries()) yield gradeTurn(well.setup, well.turns[n], sequel);
}

const rounded = (value: number) => Math.round(value * 10) / 10;

function reportWell(well: PlayedWell, name: string, seat: number, onMove: () => void) {
  const verdicts = Array.from(gradeWell(well), (verdict) => {
    onMove();
    return verdict;
  });
  const { setup, turns, last } = well;
  const moves = verdicts.map(({ grade, loss, purpose, advice }, n) => ({
    grade,
    time: turns[n].lockedAt,
    piece: turns[n].played.piece,
    loss: Math.round(loss),
    purpose,
    reason: advice?.reason.kind,
    misdrop: advice?.slip ?? undefined,
    better: advice?.line.map(({ piece }) => piece),
  }));
  return {
    name,
    pieces: last.pieces,
    lines: last.lines,
    exact: (setup.imported?.trustedUntil[seat] ?? null) === null,
    accuracy: rounded(accuracyOf(verdicts)),
    turningPoint: turningPointOf(well, verdicts),
    moves,
  };
}

/** The review of every well, by round and seat. A replay past the limits is refused before any move is graded. */
export function reportReplay(replay: Replay, onProgress?: (done: number, total: number) => void) {
  const counts = [...playRounds(replay)].flat().map(piecesPlayed);
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total > MAX_REPORT_PIECES || counts.some((count) => count > MAX_REVIEW_PIECES)) {
    const limits = `${MAX_REVIEW_PIECES} in a well and ${MAX_REPORT_PIECES} in all`;
    throw new FormatError('tooLarge', `The replay has ${total} pieces, and a review takes at most ${limits}`);
  }
  let done = 0;
  return replay.rounds.map(({ setup, wells }) =>
    wells.map((record, seat) =>
      reportWell(readTurns(setup, record, seat), replay.names[seat], seat, () => onProgress?.(++done, total)),
    ),
  );
}
