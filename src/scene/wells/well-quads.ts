import { Batch, LAYERS } from '../batch.ts';
import { createMaterial, type Uniforms } from '../material.ts';
import vertex from '../shaders/well.vert?raw';
import type { ShownWell } from './shown-well.ts';

/** A quad for each well, with its place and rim. Its shader paints the rest. */
export class WellQuads extends Batch {
  constructor(fragmentShader: string, uniforms: Uniforms, capacity: number) {
    const material = createMaterial(vertex, fragmentShader, uniforms);
    super({ material, layer: LAYERS.wells, capacity, attributes: ['aBox', 'aRim', 'aMore', 'aGuide'] });
  }

  /** Returns where `aMore` goes in `data`. */
  protected place(well: ShownWell, accent: number, lampColor: number): number {
    const { data } = this;
    const at = this.claim();
    data[at] = well.left;
    data[at + 1] = well.bottom;
    data[at + 2] = well.cell;
    data[at + 3] = well.alpha;
    data[at + 4] = well.rimColor(accent);
    data[at + 5] = 1 - well.grey * 0.55 + well.flash * 0.9;
    data[at + 6] = lampColor;
    data[at + 7] = well.danger;
    return at + 8;
  }
}
