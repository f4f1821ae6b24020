import { isLoss, SPIKE_GAP_MS, VISIBLE_ROWS } from '../../game/index.ts';
import { isMistake, type Verdict } from './grade.ts';
import type { PlayedWell, Turn } from './turns.ts';

// What the review's graph of a whole game shows, and where its marks go.

/** A spike of fewer rows than this gets no mark. */
const MARKED_SPIKE = 8;
/** A well with this many rows to spare is safe, and one with fewer than `HOPELESS_ROOM` is not worth taking over. */
const SAFE_ROOM = VISIBLE_ROWS / 2;
const HOPELESS_ROOM = 4;
/** The last decline has at most this many pieces, since a well that survived longer was not yet lost. */
const LONGEST_DECLINE = 20;
/** A mistake up to this many pieces before a well stopped being safe can be the cause. */
const LEAD_IN = 5;

export interface Spike {
  /** The turn of its first attack. */
  turn: number;
  rows: number;
}

export function spikesOf(turns: readonly Turn[]): Spike[] {
  const spikes: Spike[] = [];
  let lastAttackAt = Number.NEGATIVE_INFINITY;
  for (const [turn, { lock, lockedAt }] of turns.entries()) {
    if (lock.attack === 0) continue;
    if (lockedAt - lastAttackAt > SPIKE_GAP_MS) spikes.push({ turn, rows: 0 });
    spikes[spikes.length - 1].rows += lock.attack;
    lastAttackAt = lockedAt;
  }
  return spikes.filter(({ rows }) => rows >= MARKED_SPIKE);
}

/** The turn whose piece is falling at a time, or the last one. */
export function turnAt(turns: readonly Turn[], time: number): number {
  const index = turns.findIndex(({ lockedAt }) => lockedAt > time);
  return index < 0 ? turns.length - 1 : index;
}

/** The rows that a well has to spare at each of some times, which must rise. A lost well has none. */
export function roomOverTime({ turns, last }: PlayedWell, times: readonly number[]): number[] {
  let locked = 0;
  return times.map((time) => {
    while (locked < turns.length && turns[locked].lockedAt <= time) locked++;
    if (last.end && isLoss(last.end) && time >= last.time) return 0;
    return turns[locked - 1]?.room ?? VISIBLE_ROWS;
  });
}

export function toppedOut({ last }: PlayedWell): boolean {
  return last.end !== null && isLoss(last.end) && last.end !== 'forfeit';
}

/**
 * The turn at which a game went wrong. In a well that topped out, it is the costliest mistake of the last decline,
 * or else the piece at which the well was last safe. In any other well it is the costliest mistake, if there is one.
 */
export function turningPointOf(well: PlayedWell, verdicts: readonly Verdict[]): number | null {
  const { turns } = well;
  const lost = toppedOut(well);
  const unsafeFrom = Math.max(
    turns.findLastIndex(({ room }) => room >= SAFE_ROOM) + 1,
    turns.length - LONGEST_DECLINE,
  );
  const decline = lost ? Math.min(unsafeFrom, turns.length - 1) : 0;
  let costliest: number | null = null;
  for (let n = Math.max(0, decline - LEAD_IN); n < verdicts.length; n++) {
    if (!isMistake(verdicts[n]) || (lost && turns[n - 1]?.room < HOPELESS_ROOM)) continue;
    if (costliest === null || verdicts[n].loss > verdicts[costliest].loss) costliest = n;
  }
  return costliest ?? (lost && turns.length > 0 ? decline : null);
}
