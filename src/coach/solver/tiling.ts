import { lowestOf } from '../../bot/columns.ts';
import { FORMS } from '../../bot/forms.ts';
import { PIECE_TYPES, type Point, WIDTH } from '../../game/index.ts';
import { HALF_WIDTH, MAX_CLEAR_ROWS, packCells } from './gaps.ts';
import { Memo, UNKNOWN } from './memo.ts';

// Whether pieces could fill the gaps at all, whatever their order and however they would get there.
// It is far cheaper than playing them, and it rules out most placements.

/** How many pieces there are of each type, in four bits for each. */
export type Stock = number;
/** No clear takes more pieces than this. */
const MAX_OF_A_TYPE = 15;
const oneOf = (type: number): Stock => 1 << (type * 4);

export function withOne(stock: Stock, type: number): Stock {
  return ((stock >> (type * 4)) & MAX_OF_A_TYPE) === MAX_OF_A_TYPE ? stock : stock + oneOf(type);
}

const HALF_CELLS = HALF_WIDTH * MAX_CLEAR_ROWS;
const firstCell = (left: number, right: number) =>
  left !== 0 ? lowestOf(left) : HALF_CELLS + lowestOf(right);

/** Every rising list of `count` rows from `from` up to below `rows`. */
function rowChoices(count: number, rows: number, from = 0): number[][] {
  if (count === 0) return [[]];
  const choices: number[][] = [];
  for (let row = from; row < rows; row++) {
    for (const rest of rowChoices(count - 1, rows, row + 1)) choices.push([row, ...rest]);
  }
  return choices;
}

/**
 * By its first cell, each way in which a piece can lie: its left cells, its right cells and its type.
 * A piece's rows may lie apart, since the rows between them can be cleared before it is placed.
 */
function listTiles(rows: number): Int32Array[] {
  const tiles = Array.from({ length: 2 * HALF_CELLS }, (): number[][] => []);
  PIECE_TYPES.forEach((name, type) => {
    for (const { shape } of FORMS[name].filter(({ twin }, orientation) => twin === orientation)) {
      for (const ys of rowChoices(shape.masks.length, rows)) {
        const spread = ys[ys.length - 1] - ys[0] + 1 - ys.length;
        for (let dx = -shape.left; dx + shape.right < WIDTH; dx++) {
          const { left, right } = packCells(
            shape.cells.map(([x, y]): Point => [x + dx, ys[y - shape.bottom]]),
          );
          tiles[firstCell(left, right)].push([spread, left, right, type]);
        }
      }
    }
  });
  return tiles.map((list) =>
    Int32Array.from(list.sort((a, b) => a[0] - b[0]).flatMap((tile) => tile.slice(1))),
  );
}

const TILES: Int32Array[][] = [];

/** As many pieces of each type as are wanted. */
const ENDLESS: Stock = -1;

export class Tiling {
  /** The sets of gaps that have been searched. */
  nodes = 0;
  /** Beyond this many nodes, gaps are taken to be coverable, which rules out nothing. */
  maxNodes = Number.POSITIVE_INFINITY;
  private readonly known = new Memo();

  /** Whether some of the stock covers exactly the gaps of a well of `rows` rows. */
  covers(left: number, right: number, rows: number, stock: Stock): boolean {
    TILES[rows] ??= listTiles(rows);
    return this.search(left, right, stock, TILES[rows]);
  }

  private search(left: number, right: number, stock: Stock, tilesByCell: Int32Array[]): boolean {
    if ((left | right) === 0) return true;
    // Gaps that no pieces at all can cover would otherwise be searched again for every stock.
    if (stock !== ENDLESS && !this.search(left, right, ENDLESS, tilesByCell)) return false;
    const known = this.known.get(left, right, stock);
    if (known !== UNKNOWN) return known === 1;
    if (++this.nodes > this.maxNodes) return true;
    const tiles = tilesByCell[firstCell(left, right)];
    let covered = false;
    for (let n = 0; n < tiles.length && !covered; n += 3) {
      if (((tiles[n] & ~left) | (tiles[n + 1] & ~right)) !== 0) continue;
      const one = oneOf(tiles[n + 2]);
      if ((stock & (one * MAX_OF_A_TYPE)) === 0) continue;
      const rest = stock === ENDLESS ? stock : stock - one;
      covered = this.search(left ^ tiles[n], right ^ tiles[n + 1], rest, tilesByCell);
    }
    this.known.add(left, right, stock, covered ? 1 : 0);
    return covered;
  }
}
