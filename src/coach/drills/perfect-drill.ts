import { boardOf, clearFullRows, createWell, type PieceType, place, type Random } from '../../game/index.ts';
import { dealBags, dealUntil } from '../dealing.ts';
import type { Exercise } from '../exercises/exercise.ts';
import { findPerfectClear } from '../solver/index.ts';

const ROWS = 4;
const PIECES = 10;
/** A deal that takes more search than this is dropped for another, so that dealing never stalls the page. */
const MAX_NODES = 20_000;

/** The last `pieces` pieces of a perfect clear of four rows, with one more piece to hold. */
export function perfectExercise(pieces: number, random: Random): Exercise {
  return dealUntil(() => {
    const queue = dealBags(random, 2).slice(0, PIECES + 1);
    const { clear } = findPerfectClear({
      masks: [],
      queue,
      rows: ROWS,
      halfTurns: false,
      maxNodes: MAX_NODES,
    });
    if (!clear) return null;
    const well = createWell();
    let hold: PieceType | null = null;
    for (const { holds, piece } of clear.steps.slice(0, -pieces)) {
      const [falling]: PieceType[] = queue.splice(0, holds && !hold ? 2 : 1);
      if (holds) hold = falling;
      place(well, piece);
      clearFullRows(well);
    }
    return {
      position: { board: boardOf(well), queue: queue.join(''), hold },
      objectives: [{ kind: 'perfect' }],
      maxPieces: pieces,
      solution: clear.steps.slice(-pieces).map(({ piece }) => piece),
    };
  });
}
