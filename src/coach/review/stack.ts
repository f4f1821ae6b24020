import {
  clearFullRows,
  type Game,
  isFilled,
  type Piece,
  type Point,
  place,
  VISIBLE_ROWS,
  type Well,
  WIDTH,
  waitingRows,
} from '../../game/index.ts';

// What a person sees in a stack. The reasons of a review are told in these terms, and not in the bot's weights.

const COLUMNS = Array.from({ length: WIDTH }, (_, x) => x);

function heightsOf({ masks, height }: Well): number[] {
  return COLUMNS.map((x) => {
    let top = height;
    while (top > 0 && !isFilled(masks, x, top - 1)) top--;
    return top;
  });
}

/** The empty cells that have a filled one somewhere above them. */
export function holesOf(well: Well): Point[] {
  return heightsOf(well).flatMap((top, x) =>
    Array.from({ length: top }, (_, y): Point => [x, y]).filter(([, y]) => !isFilled(well.masks, x, y)),
  );
}

/** The holes that no path of empty cells joins to the sky. */
export function sealedHolesOf(well: Well): Point[] {
  let sealed = holesOf(well);
  const isOpen = (x: number, y: number) =>
    !isFilled(well.masks, x, y) && !sealed.some((hole) => hole[0] === x && hole[1] === y);
  for (let before = -1; sealed.length !== before; ) {
    before = sealed.length;
    sealed = sealed.filter(
      ([x, y]) => !(isOpen(x - 1, y) || isOpen(x + 1, y) || isOpen(x, y - 1) || isOpen(x, y + 1)),
    );
  }
  return sealed;
}

/** A column that is lower than both of its neighbours, by `depth` rows. */
export interface Gap {
  x: number;
  floor: number;
  depth: number;
}

/** The gaps of at least this depth, deepest first. */
export function gapsOf(well: Well, least: number): Gap[] {
  const heights = heightsOf(well);
  const beside = (x: number) => heights[x] ?? Number.POSITIVE_INFINITY;
  return heights
    .map((floor, x) => ({ x, floor, depth: Math.min(beside(x - 1), beside(x + 1)) - floor }))
    .filter(({ depth }) => depth >= least)
    .sort((a, b) => b.depth - a.depth);
}

/** The sum of the steps between columns, without the lowest column, which may be kept for quads. */
export function roughnessOf(well: Well): number {
  const heights = heightsOf(well);
  const rest = heights.toSpliced(heights.indexOf(Math.min(...heights)), 1);
  return rest.slice(1).reduce((sum, height, n) => sum + Math.abs(height - rest[n]), 0);
}

/** A copy of the well after a lock. */
export function wellAfter(well: Well, piece: Piece): Well {
  const after = structuredClone(well);
  place(after, piece);
  clearFullRows(after);
  return after;
}

/** The rows above the stack and its waiting garbage. A row in which the player has covered a cell counts twice. */
export function roomOf(game: Game): number {
  const { well } = game;
  const spoiled = new Set(holesOf(well).flatMap(([, y]) => (well.cells[y].includes('G') ? [] : y)));
  return Math.max(0, VISIBLE_ROWS - well.height - waitingRows(game) - spoiled.size);
}
