import { DataTexture, PlaneGeometry, RedFormat } from 'three';
import { shapeOf, WIDTH } from '../../game/index.ts';
import { Batch } from '../batches/batch.ts';
import { rgbOf } from '../color.ts';
import marks from '../materials/marks.glsl?raw';
import { createUnlitMaterial } from '../materials/unlit-material.ts';
import type { Palette } from '../palette.ts';
import { ORDER } from '../render/layers.ts';
import type { SharedUniforms } from '../uniforms.ts';
import { DRAWN_ROWS, type ShownWell } from './shown-well.ts';
import fragment from './small-well.frag?raw';
import vertex from './small-well.vert?raw';

const CAPACITY = 128;
const ROW_BYTES = 256;
/** This is added to the mark of a cell that belongs to the falling piece. */
const FALLING = 16;
/** The quad reaches this many cells past the well, for its meter, its glow and a piece that has just spawned. */
const MARGIN = { sides: 1.6, below: 1, above: 2 };

/** Any number of wells in one draw call. Each is a quad, and its cells are one row of a texture. */
export class SmallWells extends Batch {
  private readonly cells: Uint8Array;
  private readonly texture: DataTexture;

  constructor(
    shared: SharedUniforms,
    private readonly palette: Palette,
  ) {
    const cells = new Uint8Array(ROW_BYTES * CAPACITY);
    const texture = new DataTexture(cells, ROW_BYTES, CAPACITY, RedFormat);
    texture.needsUpdate = true;
    const uniforms = { uCells: { value: texture }, uColors: { value: palette.channels } };
    const material = createUnlitMaterial(shared, { vertex, fragment: marks + fragment, uniforms });
    const height = MARGIN.below + 20 + MARGIN.above;
    const geometry = new PlaneGeometry(WIDTH + 2 * MARGIN.sides, height).translate(
      WIDTH / 2,
      height / 2 - MARGIN.below,
      0,
    );
    super({
      geometry,
      material,
      capacity: CAPACITY,
      order: ORDER.glass,
      attributes: ['aRim', 'aMeter', 'aState'],
    });
    this.cells = cells;
    this.texture = texture;
  }

  add(well: ShownWell, accent: number): void {
    if (this.full) return;
    const { cells, palette, count: row } = this;
    const { piece, well: stack } = well.game;
    const start = row * ROW_BYTES;
    const height = Math.min(stack.height, DRAWN_ROWS);
    for (let y = 0; y < height; y++) {
      const line = stack.cells[y];
      for (let x = 0; x < WIDTH; x++) cells[start + y * WIDTH + x] = palette.markOf(line[x]);
    }
    cells.fill(0, start + height * WIDTH, start + ROW_BYTES);
    if (piece) {
      for (const [x, y] of shapeOf(piece).cells) {
        const at = (piece.y + y) * WIDTH + piece.x + x;
        if (at < DRAWN_ROWS * WIDTH) cells[start + at] = palette.markOf(piece.type) + FALLING;
      }
    }
    const [red, green, blue] = rgbOf(well.rimColor(accent));
    const { rimPower, waiting, ready, alpha, danger, grey, flash } = well;
    this.push(well.matrix, [red, green, blue, rimPower, row, waiting, ready, 0, alpha, danger, grey, flash]);
  }

  override end(): void {
    super.end();
    if (this.count > 0) this.texture.needsUpdate = true;
  }
}
