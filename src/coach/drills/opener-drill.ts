import { createWell, type Piece, type PieceType, type Random } from '../../game/index.ts';
import { dealBags, dealUntil } from '../dealing.ts';
import type { Exercise, Objective } from '../exercises/exercise.ts';
import { findOrder } from '../exercises/order.ts';
import { masksAfter } from '../exercises/route.ts';
import { findPerfectClear } from '../solver/index.ts';
import { groupsOf, OPENERS, type OpenerName, stagesOf } from './openers.ts';

const PERFECT_ROWS = 4;

/** A second bag that can finish a perfect clear with the piece that the first one left in the hold. */
function dealPerfect(random: Random, firstBag: PieceType[], built: Piece[]) {
  const masks = built.reduce(masksAfter, createWell().masks);
  const hold = firstBag.find((type) => !built.some((piece) => piece.type === type));
  return dealUntil(() => {
    const bag = dealBags(random, 1);
    const { clear } = findPerfectClear({ masks, queue: bag, hold, rows: PERFECT_ROWS, halfTurns: false });
    return clear && { bag, pieces: clear.steps.map(({ piece }) => piece) };
  });
}

/** An opener with bags from which it can be built, by quarter turns and with the hold. */
export function openerExercise(name: OpenerName, mirror: boolean, random: Random): Exercise {
  const { masks } = createWell();
  let queue: PieceType[] = [];
  let groups: Piece[][] = [];
  let solution: Piece[] = [];
  for (const stage of stagesOf(name, mirror)) {
    groups = [...groups, ...groupsOf(stage)];
    [queue, solution] = dealUntil((): [PieceType[], Piece[]] | null => {
      const longer = [...queue, ...dealBags(random, 1)];
      const order = findOrder({ masks, queue: longer, hold: null, halfTurns: false }, groups);
      return order?.length === groups.flat().length ? [longer, order] : null;
    });
  }
  const objectives: Objective[] = groups.map((pieces) => ({ kind: 'place', pieces }));
  if (!OPENERS[name].perfect)
    return { position: { board: [], queue: queue.join(''), hold: null }, objectives, solution };
  const { bag, pieces } = dealPerfect(random, queue, solution);
  return {
    position: { board: [], queue: [...queue, ...bag].join(''), hold: null },
    objectives: [...objectives, { kind: 'perfect' }],
    solution: [...solution, ...pieces],
    maxPieces: solution.length + pieces.length,
  };
}
