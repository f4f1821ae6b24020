import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reachablePlacements } from '../../src/bot/index.ts';
import {
  cellsOf,
  createWell,
  fits,
  RULE_SETS,
  rotate,
  shifted,
  spawnPiece,
  TURNS,
} from '../../src/game/index.ts';
import { board, pieceType } from './helpers.ts';

const RANKS = ['none', 'mini', 'full'];

/** Every resting set of cells with its best spin, by trying each move from each state. */
function plainSearch(masks, type, { halfTurns, grounded, rules }) {
  const states = new Map();
  const visit = (piece, spin) => {
    if (!fits(masks, piece)) return;
    if (grounded && fits(masks, piece, 0, -1)) visit(shifted(piece, 0, -1), 'none');
    else states.set(`${piece.x} ${piece.y} ${piece.orientation} ${spin}`, { piece, spin });
  };
  visit(spawnPiece(type), 'none');
  const best = {};
  for (const { piece, spin } of states.values()) {
    visit(shifted(piece, -1, 0), 'none');
    visit(shifted(piece, 1, 0), 'none');
    visit(shifted(piece, 0, -1), 'none');
    for (const turn of halfTurns ? TURNS : ['cw', 'ccw']) {
      const turned = rotate(masks, piece, turn, rules);
      if (turned) visit(turned.piece, turned.spin);
    }
    if (fits(masks, piece, 0, -1)) continue;
    const cells = cellsOf(piece).join(' ');
    if (RANKS.indexOf(spin) > RANKS.indexOf(best[cells])) best[cells] = spin;
  }
  return Object.entries(best).sort();
}

test.each([
  ['I', 17],
  ['O', 9],
  ['T', 34],
  ['S', 17],
  ['Z', 17],
  ['J', 34],
  ['L', 34],
])('%s has %i placements in an empty well', (type, count) => {
  expect(reachablePlacements(createWell().masks, type)).toHaveLength(count);
});

test('a T reaches a triple slot only by its last kick, as a full spin', () => {
  const { masks } = createWell(['GG........', 'G.........', 'G.GGGGGGGG', 'G..GGGGGGG', 'G.GGGGGGGG']);
  expect(reachablePlacements(masks, 'T', { halfTurns: false })).toContainEqual({
    piece: { type: 'T', orientation: 1, x: 0, y: 0 },
    spin: 'full',
  });
});

test('it finds the cells and spins that a plain search through the engine finds, each once', () => {
  const type = fc.oneof(pieceType, fc.constant('T'));
  const movement = fc.record({
    halfTurns: fc.boolean(),
    grounded: fc.boolean(),
    rules: fc.constantFrom(RULE_SETS.modern, RULE_SETS.league),
  });
  fc.assert(
    fc.property(board(23), type, movement, (rows, type, movement) => {
      const { masks } = createWell(rows);
      const found = reachablePlacements(masks, type, movement);
      expect(found.map(({ piece, spin }) => [cellsOf(piece).join(' '), spin]).sort()).toEqual(
        plainSearch(masks, type, movement),
      );
    }),
    { numRuns: 600 },
  );
});
