import { FULL_ROW, shapeFits, shapesOf, WIDTH } from '../../src/game/index.ts';

// A player that costs microseconds a piece, so that one core can play for a thousand.

const TURNS = [[], ['cw'], ['cw180'], ['ccw']];
const BITS = Array.from(
  { length: 1 << (WIDTH + 1) },
  (_, bits) => bits.toString(2).replaceAll('0', '').length,
);
const WALLS = 1 | (1 << (WIDTH + 1));

/** Rough edges and holes, with the shape at (x, y) and full rows gone. */
function costOf({ masks, height }, shape, x, y) {
  let cost = y + (shape.bottom + shape.top) / 2;
  let [above, covered] = [0, 0];
  for (let row = Math.max(height, y + shape.top); row >= 0; row--) {
    const part = row - y - shape.bottom;
    const bits =
      masks[row] | (part >= 0 && part < shape.masks.length ? shape.masks[part] << (x + shape.left) : 0);
    if (bits === FULL_ROW) continue;
    const walled = (bits << 1) | WALLS;
    const wells = ~bits & walled & (walled >> 2) & FULL_ROW;
    cost += BITS[(walled ^ (walled >> 1)) & (2 * FULL_ROW + 1)] - 2 + BITS[bits ^ above];
    cost += 4 * BITS[covered & ~bits] + 1.5 * BITS[wells];
    [above, covered] = [bits, covered | bits];
  }
  return cost + BITS[above ^ FULL_ROW];
}

/** The taps and the hard drop that put a piece that has just spawned in a tidy place. */
export function movesFor({ well, piece }) {
  let best = { cost: Infinity, turns: 0, x: piece.x };
  for (const [turns, shape] of shapesOf(piece.type).entries()) {
    for (let x = -shape.left; x + shape.right < WIDTH; x++) {
      let y = well.height - shape.bottom;
      while (shapeFits(well.masks, shape, x, y - 1)) y--;
      const cost = costOf(well, shape, x, y);
      if (cost < best.cost) best = { cost, turns, x };
    }
  }
  const shift = best.x - piece.x;
  return [...TURNS[best.turns], ...Array(Math.abs(shift)).fill(shift < 0 ? 'left' : 'right'), 'hard'];
}
