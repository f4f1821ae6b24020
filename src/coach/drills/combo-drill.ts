import { reachablePlacements } from '../../bot/placements.ts';
import { createWell, type Piece, type Random } from '../../game/index.ts';
import { dealBags, dealUntil, pick } from '../dealing.ts';
import type { Exercise } from '../exercises/exercise.ts';
import { clearsLines, masksAfter } from '../exercises/route.ts';
import { nextPieces, type Supply } from '../supply.ts';

/** Places for the next `count` pieces at which each clears a line, or null if the supply has none. */
export function findCombo(supply: Supply, count: number, failed = new Set<string>()): Piece[] | null {
  if (count === 0) return [];
  const { masks, rules, halfTurns } = supply;
  const key = `${masks} ${supply.hold} ${supply.queue.length}`;
  if (failed.has(key)) return null;
  for (const { type, queue, hold } of nextPieces(supply)) {
    for (const { piece } of type ? reachablePlacements(masks, type, { rules, halfTurns }) : []) {
      if (!clearsLines(masks, piece)) continue;
      const next = { ...supply, masks: masksAfter(masks, piece), queue, hold, holdUsed: false };
      const rest = findCombo(next, count - 1, failed);
      if (rest) return [piece, ...rest];
    }
  }
  failed.add(key);
  return null;
}

/** A gap of four columns needs three cells in it, so that each piece fills one row and leaves three again. */
const RESIDUES = [['GGG.'], ['.GGG'], ['G...', 'GG..'], ['...G', '..GG'], ['GG..', 'G...'], ['..GG', '...G']];

/** Walls around a gap of four columns, with a queue that can clear `count` lines of them in one combo. */
export function fourWideExercise(count: number, random: Random): Exercise {
  return dealUntil(() => {
    const residue = pick(random, RESIDUES);
    const gap = [...Array.from({ length: count + 1 - residue.length }, () => '....'), ...residue];
    const board = gap.map((row) => `GGG${row}GGG`);
    const queue = dealBags(random, Math.ceil((count + 1) / 7));
    const solution = findCombo(
      { masks: createWell(board).masks, queue, hold: null, halfTurns: false },
      count,
    );
    return (
      solution && {
        position: { board, queue: queue.join(''), hold: null },
        objectives: [{ kind: 'combo', count }],
        forbids: ['comboBreak'],
        solution,
      }
    );
  });
}
