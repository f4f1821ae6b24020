import { DataTexture, RedFormat } from 'three';
import { shapeOf, WIDTH } from '../../game/index.ts';
import type { Palette } from '../palette.ts';
import fragment from '../shaders/small-well.frag?raw';
import type { Shared } from '../shared.ts';
import { DRAWN_ROWS, type ShownWell } from './shown-well.ts';
import { WellQuads } from './well-quads.ts';

const CAPACITY = 128;
const ROW_BYTES = 256;
/** Added to the mark of a cell that belongs to the falling piece. */
const FALLING = 16;

/** Any number of wells in one draw call. Each is a quad, and its cells are one row of a texture. */
export class SmallWells extends WellQuads {
  private readonly cells: Uint8Array;
  private readonly texture: DataTexture;

  constructor(
    shared: Shared,
    private readonly palette: Palette,
  ) {
    const cells = new Uint8Array(ROW_BYTES * CAPACITY);
    const texture = new DataTexture(cells, ROW_BYTES, CAPACITY, RedFormat);
    texture.needsUpdate = true;
    const own = {
      uCells: { value: texture },
      uColors: { value: palette.colors },
      uMargin: { value: Float32Array.of(1.6, 1, 2) },
    };
    super(fragment, { ...shared.uniforms, ...own }, CAPACITY);
    this.cells = cells;
    this.texture = texture;
  }

  add(well: ShownWell, accent: number): void {
    if (this.count === CAPACITY) return;
    const { cells, data, palette, count: row } = this;
    const { piece, well: stack } = well.game;
    const start = row * ROW_BYTES;
    const height = Math.min(stack.height, DRAWN_ROWS);
    for (let y = 0; y < height; y++) {
      const line = stack.cells[y];
      for (let x = 0; x < WIDTH; x++) cells[start + y * WIDTH + x] = palette.markOf(line[x]);
    }
    cells.fill(0, start + height * WIDTH, start + ROW_BYTES);
    if (piece) {
      const points = shapeOf(piece).cells;
      for (let n = 0; n < points.length; n++) {
        const y = piece.y + points[n][1];
        if (y < DRAWN_ROWS)
          cells[start + y * WIDTH + piece.x + points[n][0]] = palette.markOf(piece.type) + FALLING;
      }
    }

    const at = this.place(well, accent, 0);
    data[at] = row;
    data[at + 1] = well.waiting;
    data[at + 2] = well.ready;
    data[at + 3] = well.grey;
    data[at + 4] = well.flash;
  }

  override end(): void {
    super.end();
    if (this.count > 0) this.texture.needsUpdate = true;
  }
}
