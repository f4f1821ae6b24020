import { reachablePlacements } from '../../bot/placements.ts';
import {
  boardOf,
  clearFullRows,
  createWell,
  FULL_ROW,
  type PieceType,
  type Point,
  place,
  type Random,
  setCell,
  shapeOf,
  type Well,
  WIDTH,
} from '../../game/index.ts';
import { between, dealBags, pick } from '../dealing.ts';
import { countHoles } from '../exercises/judge.ts';
import { findPerfectClear } from '../solver/index.ts';
import { type CellTest, carve } from './carving.ts';

// Each function here drafts a position for one kind of goal. Most drafts are then thrown away as dull or impossible.

export interface Draft {
  board: string[];
  queue: PieceType[];
}

/** Returns null if it got stuck. The queue has one piece more than is to be played. */
export type Drafter = (random: Random, pieces: number) => Draft | null;

function stackOf(heights: number[]): Well {
  const well = createWell();
  heights.forEach((height, x) => {
    for (let y = 0; y < height; y++) setCell(well, x, y, 'G');
  });
  return well;
}

/** Column heights from `least` to `most`, of which neighbours differ by at most 1. */
function skyline(random: Random, least: number, most: number): number[] {
  let height = between(random, least, most);
  return Array.from({ length: WIDTH }, () => {
    height = Math.max(least, Math.min(most, height + between(random, -1, 1)));
    return height;
  });
}

/** A queue that can be played in this order only by holding, because some pieces come one or two places early. */
function queueThatNeedsHolds(random: Random, order: PieceType[]): PieceType[] {
  const queue: PieceType[] = [];
  while (queue.length < order.length) {
    const run = order.slice(queue.length, queue.length + between(random, 1, 3));
    queue.push(...run.slice(-1), ...run.slice(0, -1));
  }
  return queue;
}

function draftByCarving(random: Random, well: Well, finisher: PieceType, tests: CellTest[]): Draft | null {
  const [spare, ...others] = dealBags(random, 1).filter((type) => type !== finisher);
  if (!carve(well, others, tests)) return null;
  const order = [...others.slice(0, tests.length).reverse(), finisher, spare];
  return { board: boardOf(well), queue: queueThatNeedsHolds(random, order) };
}

/**
 * A stack with a slot for a T, from which the slot's roof and parts of its rows are taken out.
 * In the drawing, # is filled, R is the roof, and the sky is open above.
 */
function spinDrafter(lines: number, drawing: string[]): Drafter {
  return (random, pieces) => {
    const mirrored = between(random, 0, 1) === 1;
    const left = between(random, 0, WIDTH - drawing[0].length);
    const well = stackOf(skyline(random, lines, lines + 2));
    let roof = '';
    for (let n = 0; n < drawing[0].length; n++) {
      const x = mirrored ? WIDTH - 1 - left - n : left + n;
      for (let y = 0; y < Math.max(drawing.length, lines + 2); y++) {
        const mark = drawing.at(-1 - y)?.[n] ?? '.';
        if (mark !== '?') setCell(well, x, y, mark === '.' ? '.' : 'G');
        if (mark === 'R') roof = String([x, y]);
      }
    }
    const hasRoof = (cells: Point[]) => cells.some((cell) => String(cell) === roof);
    const fillsRows = (cells: Point[]) => cells.filter(([, y]) => y < lines).length >= 2;
    return draftByCarving(random, well, 'T', [hasRoof, ...Array(pieces - 2).fill(fillsRows)]);
  };
}

// biome-ignore format: a drawing
export const draftSpinDouble = spinDrafter(2, [
  '...??',
  '..R#?',
  '...##',
  '#.###',
]);

// biome-ignore format: a drawing
export const draftSpinTriple = spinDrafter(3, [
  '...R#',
  '....#',
  '###.#',
  '##..#',
  '###.#',
]);

export const draftQuad: Drafter = (random, pieces) => {
  const heights = Array<number>(WIDTH)
    .fill(4)
    .with(between(random, 0, WIDTH - 1), 0);
  return draftByCarving(
    random,
    stackOf(heights),
    'I',
    Array(pieces - 1).fill(() => true),
  );
};

/** A game's first pieces are stacked at random without holes. The solver then plays on until `pieces` are left. */
export const draftPerfect: Drafter = (random, pieces) => {
  const dealt = dealBags(random, 2);
  const well = createWell();
  for (const type of dealt.splice(0, 4)) {
    const tidy = reachablePlacements(well.masks, type).filter(({ piece }) => {
      const { top, bottom, left, masks: added } = shapeOf(piece);
      if (piece.y + top >= 4) return false;
      const masks = well.masks
        .slice(0, 4)
        .map((mask, y) => mask | (added[y - piece.y - bottom] << (piece.x + left)));
      return !masks.includes(FULL_ROW) && countHoles({ masks, height: 4 }) === 0;
    });
    if (tidy.length === 0) return null;
    place(well, pick(random, tidy).piece);
  }
  const steps = findPerfectClear({ masks: well.masks, queue: dealt, rows: 4, halfTurns: false }).clear?.steps;
  if (!steps) return null;
  for (const { piece } of steps.slice(0, -pieces)) {
    place(well, piece);
    clearFullRows(well);
    dealt.splice(dealt.indexOf(piece.type), 1);
  }
  return { board: boardOf(well), queue: dealt.slice(0, pieces + 1) };
};

/** A shaft of four columns, with three cells in it. */
export const draftCombo: Drafter = (random, pieces) => {
  const left = between(random, 0, WIDTH - 4);
  const heights = skyline(random, pieces, pieces + 1).fill(0, left, left + 4);
  for (let cell = 0; cell < 3; cell++) heights[between(random, left, left + 3)]++;
  return { board: boardOf(stackOf(heights)), queue: dealBags(random, 1).slice(0, pieces + 1) };
};

/** A row of garbage for each piece, with no hole right under another. */
export const draftDig: Drafter = (random, pieces) => {
  const well = stackOf(Array(WIDTH).fill(pieces));
  for (let y = 0, hole = between(random, 0, WIDTH - 1); y < pieces; y++) {
    hole = (hole + between(random, 1, WIDTH - 1)) % WIDTH;
    setCell(well, hole, y, '.');
  }
  return { board: boardOf(well), queue: dealBags(random, 1).slice(0, pieces + 1) };
};
