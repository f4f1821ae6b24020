import fc from 'fast-check';
import { apply, FULL_ROW, PIECE_TYPES, WIDTH } from '../../src/game/index.ts';
import { locks } from '../game/helpers.ts';

export const pieceType = fc.constantFrom(...PIECE_TYPES);

const mask = fc.noBias(fc.integer({ min: 0, max: FULL_ROW }));
/** Sparse, even and dense rows, none of them full. */
const row = fc
  .tuple(mask, mask, fc.nat(2), fc.nat(WIDTH - 1))
  .map(([a, b, density, gap]) => [a & b, a, a | b][density] & ~(1 << gap));

/** A ragged board with caves and floating cells, as rows from the top down. */
export const board = (tallest) =>
  fc
    .noBias(fc.integer({ min: 0, max: tallest }))
    .chain((rows) => fc.array(row, { minLength: rows, maxLength: rows }))
    .map((rows) =>
      rows.map((bits) => Array.from({ length: WIDTH }, (_, x) => ((bits >> x) & 1 ? 'G' : '.')).join('')),
    );

/** Plays a plan through the engine at once, and returns the locks that it made. */
export function carryOut(game, plan) {
  return locks(plan.moves.flatMap((type) => apply(game, { type, at: game.time, repeat: false })));
}
