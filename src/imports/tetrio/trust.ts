import type { SourceAttack, SourceWell } from './file.ts';
import type { SimulatedLock } from './simulation.ts';

/** An attack is stamped with the frame of its lock, give or take the point at which that frame is counted. */
const FRAME_TOLERANCE = 2;

/** The attacks of `well`, as the other wells of its round recorded them. */
function witnessedAttacks(well: SourceWell, round: readonly SourceWell[]): SourceAttack[] {
  return round
    .flatMap((other) => (other === well ? [] : other.events))
    .flatMap((event) =>
      event.type === 'attack' && event.attack.gameid === well.options.gameid ? [event.attack] : [],
    )
    .sort((a, b) => a.iid - b.iid);
}

/**
 * The last lock that can be trusted in a well whose counts came out wrong. In a match, the opponents' records
 * bear out each attack up to the first that differs. A solo game has no witness, so there it is the last clear:
 * after a misplaced piece, the keys that follow seldom complete a row.
 */
export function lastTrustedLock(
  locks: readonly SimulatedLock[],
  well: SourceWell,
  round: readonly SourceWell[],
): SimulatedLock | undefined {
  if (round.length === 1) return locks.findLast(({ lines }) => lines > 0);
  const witnessed = witnessedAttacks(well, round);
  const made = locks.flatMap((lock) => lock.sent.map((rows) => ({ lock, rows })));
  const wrong = made.findIndex(
    ({ lock, rows }, n) =>
      witnessed[n]?.amt !== rows || Math.abs(witnessed[n].frame - lock.frame) > FRAME_TOLERANCE,
  );
  return made[(wrong < 0 ? made.length : wrong) - 1]?.lock;
}
