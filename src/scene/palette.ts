import { type Cell, PIECE_TYPES } from '../game/index.ts';
import { parseColor, SLATE } from './color.ts';
import { MARKS } from './cubes.ts';
import type { Look } from './look.ts';

/** A cell's place here is its code, which is also its mark in `MARKS`. */
const CELLS: readonly Cell[] = ['.', ...PIECE_TYPES, 'G', 'X'];
const CODES = new Uint8Array(128);
CELLS.forEach((cell, code) => {
  CODES[cell.charCodeAt(0)] = code;
});

/** The look's colours as numbers, by kind of cell. */
export class Palette {
  /** By mark. */
  readonly colors = CELLS.map(() => 0);
  private look: Look | null = null;

  constructor() {
    this.colors[MARKS.stone] = 0x8a93a8;
    this.colors[MARKS.slab] = SLATE;
  }

  follow(look: Look): void {
    if (look === this.look) return;
    this.look = look;
    for (const type of PIECE_TYPES) this.colors[this.markOf(type)] = parseColor(look.colors[type]);
  }

  /** 0 for an empty cell. */
  markOf(cell: Cell): number {
    return CODES[cell.charCodeAt(0)];
  }

  colorOf(cell: Cell): number {
    return this.colors[this.markOf(cell)];
  }
}
