import {
  boardOf,
  cellsOf,
  createWell,
  ORIENTATIONS,
  PIECE_TYPES,
  type Piece,
  place,
  type Random,
  randomBelow,
  setCell,
  VISIBLE_ROWS,
  WIDTH,
} from '../../game/index.ts';
import { dealUntil, pick } from '../dealing.ts';
import { drawnBoard, drawnPieces, mirrored, rowsOf } from '../exercises/drawing.ts';
import type { Exercise } from '../exercises/exercise.ts';
import { countHoles } from '../exercises/judge.ts';
import { reach } from '../exercises/route.ts';
import { isSolvable } from '../exercises/solve.ts';

/** Each drawing is wider than the well. A deal takes any ten adjacent columns, which always include the slot. */
const SLOTS = {
  spinDouble: `
    ....GGGG......GG
    GGGGGGGtttGGGGGG
    GGGGGGGGtGGGGGGG`,
  spinTriple: `
    .....GGG........
    ...GGGG.......GG
    GGGGGGGtGGGGGGGG
    GGGGGGGttGGGGGGG
    GGGGGGGtGGGGGGGG`,
};

const BUILDERS = PIECE_TYPES.filter((type) => type !== 'T');

/** A finished slot at a random place, on either side. */
function dealSlot(clear: keyof typeof SLOTS, random: Random): string {
  const rows = rowsOf(SLOTS[clear]);
  const left = randomBelow(random, rows[0].length - WIDTH + 1);
  const drawing = rows.map((row) => row.slice(left, left + WIDTH)).join(' ');
  return randomBelow(random, 2) ? mirrored(drawing) : drawing;
}

/** Cuts a random piece's cells out of the top of a board, if that piece can be put back without covering more cells. */
function cutPiece(board: string[], random: Random): { board: string[]; piece: Piece } | null {
  const well = createWell(board);
  const holes = countHoles(well);
  const piece = {
    type: pick(random, BUILDERS),
    orientation: pick(random, ORIENTATIONS),
    x: randomBelow(random, WIDTH) - 1,
    y: randomBelow(random, well.height + 1) - 1,
  };
  const cells = cellsOf(piece);
  if (cells.some(([x, y]) => x < 0 || x >= WIDTH || y < 0 || y >= VISIBLE_ROWS)) return null;
  if (cells.filter(([x, y]) => well.cells[y][x] !== '.').length < 2) return null;
  for (const [x, y] of cells) setCell(well, x, y, '.');
  if (countHoles(well) > holes || !reach(well.masks, piece, {}, false)) return null;
  const cut = boardOf(well);
  place(well, piece);
  return countHoles(well) === holes ? { board: cut, piece } : null;
}

/** A slot for a T-spin that lacks `missing` pieces, which the queue brings before the T. */
export function spinExercise(clear: keyof typeof SLOTS, missing: number, random: Random): Exercise {
  return dealUntil(() => {
    const drawing = dealSlot(clear, random);
    let board = drawnBoard(drawing);
    const solution = drawnPieces(drawing);
    const exerciseOf = (pieces: Piece[]): Exercise => ({
      position: { board, queue: pieces.map(({ type }) => type).join(''), hold: null },
      objectives: [{ kind: 'clear', clear, count: 1 }],
      maxPieces: pieces.length,
      solution: pieces,
    });
    for (let n = 0; n < missing; n++) {
      const cut = dealUntil(() => cutPiece(board, random));
      board = cut.board;
      // A piece that the spin can do without would teach nothing.
      if (isSolvable(exerciseOf(solution))) return null;
      solution.unshift(cut.piece);
    }
    return isSolvable(exerciseOf(solution)) && exerciseOf(solution);
  });
}
