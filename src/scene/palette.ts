import { type Cell, PIECE_TYPES } from '../game/index.ts';
import { MARKS } from './batches/cubes.ts';
import { parseColor, rgbOf, SLATE } from './color.ts';
import type { Look } from './look.ts';

/** A cell's place in this list is its mark in `MARKS`. */
const CELLS: readonly Cell[] = ['.', ...PIECE_TYPES, 'G', 'X'];
const MARK_BY_CHARACTER = new Uint8Array(128);
for (const [mark, cell] of CELLS.entries()) MARK_BY_CHARACTER[cell.charCodeAt(0)] = mark;
const GARBAGE = 0x8a93a8;

/** The look's colours as numbers, by kind of cell. */
export class Palette {
  /** By mark. */
  readonly colors = CELLS.map(() => 0);
  /** The same as red, green and blue from 0 to 1, for a shader. */
  readonly channels = new Float32Array(CELLS.length * 3);
  private look: Look | null = null;

  follow(look: Look): void {
    if (look === this.look) return;
    this.look = look;
    this.colors[MARKS.stone] = GARBAGE;
    this.colors[MARKS.slab] = SLATE;
    for (const type of PIECE_TYPES) this.colors[this.markOf(type)] = parseColor(look.colors[type]);
    this.channels.set(this.colors.flatMap(rgbOf));
  }

  /** 0 for an empty cell. */
  markOf(cell: Cell): number {
    return MARK_BY_CHARACTER[cell.charCodeAt(0)];
  }

  colorOf(cell: Cell): number {
    return this.colors[this.markOf(cell)];
  }
}
