import { VISIBLE_ROWS, WIDTH } from '../game/index.ts';
import { type Columns, countOf, heightOf, lockInto, lowestOf } from './columns.ts';
import { FORMS } from './forms.ts';
import type { Weights } from './weights.ts';

const DANGER_FROM = VISIBLE_ROWS / 2;
const CROWDED_FROM = (VISIBLE_ROWS * 3) / 4;
/** A hole under more cells than this costs no more, since the bot could not dig it out with the pieces that it sees. */
const MAX_COVER = 6;
const T_POINTING_DOWN = FORMS.T[2].stamp;

const heights = new Int32Array(WIDTH);
const afterSpin: Columns = Array.from({ length: WIDTH }, () => 0);
const trial: Columns = [...afterSpin];

/** Fills `heights`, and returns the greatest. */
function measure(columns: Columns): number {
  let filled = 0;
  for (let x = 0; x < WIDTH; x++) {
    heights[x] = heightOf(columns[x]);
    filled |= columns[x];
  }
  return heightOf(filled);
}

/** 0 for a stack in the lower half of the well, and growing ever faster above that. */
export function dangerAt(height: number): number {
  const high = Math.max(0, height - DANGER_FROM);
  return high * high;
}

function heightValue(height: number, lift: number, weights: Weights): number {
  const middle = Math.max(heights[3], heights[4], heights[5], heights[6]) + lift;
  return (
    weights.height * (height + lift) +
    weights.danger * dangerAt(height + lift) +
    weights.crowding * Math.max(0, middle - CROWDED_FROM)
  );
}

function holesValue(columns: Columns, weights: Weights): number {
  let value = 0;
  let spoiled = 0;
  for (let x = 0; x < WIDTH; x++) {
    const gaps = ~columns[x] & ((1 << heights[x]) - 1);
    if (gaps === 0) continue;
    spoiled |= gaps;
    // A tuck needs two open columns beside it.
    const fromLeft = x > 1 ? Math.max(heights[x - 1], heights[x - 2]) : heights[x];
    const fromRight = x < WIDTH - 2 ? Math.max(heights[x + 1], heights[x + 2]) : heights[x];
    const open = countOf(gaps >> Math.min(fromLeft, fromRight));
    value += weights.overhang * open + weights.hole * (countOf(gaps) - open);
    value += weights.cover * Math.min(MAX_COVER, heights[x] - heightOf(gaps));
  }
  return value + weights.spoiledRow * countOf(spoiled);
}

function surfaceValue(columns: Columns, height: number, weights: Weights): number {
  let well = 0;
  for (let x = 1; x < WIDTH; x++) if (heights[x] <= heights[well]) well = x;

  const stack = (1 << height) - 1;
  let transitions = countOf(stack & ~columns[0]) + countOf(stack & ~columns[WIDTH - 1]) - 2 * height;
  let ready = -1;
  let steps = 0;
  let squares = 0;
  for (let x = 0, last = heights[well === 0 ? 1 : 0]; x < WIDTH; x++) {
    if (x > 0) transitions += countOf(columns[x] ^ columns[x - 1]);
    if (x === well) continue;
    ready &= columns[x];
    const step = Math.abs(heights[x] - last);
    steps += step;
    squares += step * step;
    last = heights[x];
  }
  const readyRows = lowestOf(~(ready >> heights[well]));
  const fromWall = Math.min(well, WIDTH - 1 - well);
  const place =
    fromWall === 0
      ? weights.wellAtWall
      : fromWall === 1
        ? weights.wellSecond
        : fromWall === 2
          ? weights.wellThird
          : 0;
  return (
    weights.transition * transitions +
    weights.step * steps +
    weights.stepSquared * squares +
    weights.readyRow * Math.min(4, readyRows) +
    weights.spareRow * Math.max(0, readyRows - 4) +
    (readyRows > 0 ? place : 0)
  );
}

/** Beside a T-spin slot, the column with the roof is filled, empty and filled, from the bottom up. */
const ROOFED = 0b101;

/**
 * How good a well is to play on from. `lift` is the garbage that will push it up, and `spins`
 * how many T-spins to count on. A well with a finished slot is judged as the spin will leave it.
 */
export function evaluate(
  columns: Columns,
  solidRows: number,
  lift: number,
  spins: number,
  weights: Weights,
): number {
  let height = measure(columns);
  let value = heightValue(height, lift, weights);
  let well = columns;
  for (let left = spins; left > 0; left--) {
    let best = -1;
    let base = false;
    for (let x = 1; x < WIDTH - 1 && best < 2; x++) {
      // The row of the T's bar, which comes down on the side without the roof.
      const bar = Math.min(heights[x - 1], heights[x + 1]);
      if (heights[x] >= bar) continue;
      base ||= heights[x - 1] === heights[x + 1];
      const roofSide = heights[x - 1] > bar ? well[x - 1] : well[x + 1];
      if (((roofSide >> (bar - 1)) & 0b111) !== ROOFED) continue;
      best = Math.max(best, lockInto(trial, well, T_POINTING_DOWN, x - 1, bar - 1, solidRows));
    }
    if (best < 2) {
      value += best === 1 ? weights.slotSingle : best === 0 ? weights.slotEmpty : base ? weights.slotBase : 0;
      break;
    }
    value += weights.slotDouble;
    for (let x = 0; x < WIDTH; x++) afterSpin[x] = trial[x];
    well = afterSpin;
    height = measure(well);
  }
  return value + holesValue(well, weights) + surfaceValue(well, height, weights);
}
