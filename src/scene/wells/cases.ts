import { shapeOf } from '../../game/index.ts';
import { Batch, LAYERS } from '../batch.ts';
import { createMaterial, type Uniforms } from '../material.ts';
import fragment from '../shaders/well.frag?raw';
import vertex from '../shaders/well.vert?raw';
import type { Shared } from '../shared.ts';
import { EYE, type ShownWell } from './shown-well.ts';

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

/** The glass cases of large wells, lit by their falling pieces. */
export class Cases extends WellQuads {
  constructor(shared: Shared) {
    const uEye = { value: Float32Array.of(EYE.x, EYE.y, EYE.z) };
    super(fragment, { ...shared.uniforms, uEye, uMargin: { value: Float32Array.of(1.8, 1.8, 4) } }, 32);
  }

  /** `drop` is how many rows the guide runs down from the piece. */
  add(well: ShownWell, accent: number, pieceColor: number, drop: number): void {
    const { data } = this;
    const { piece } = well.game;
    const at = this.place(well, accent, pieceColor);
    data.fill(0, at, at + 8);
    data[at + 3] = well.pulse;
    if (!piece || well.lost) return;
    const { left, right, bottom, top } = shapeOf(piece);
    data[at] = piece.x + (left + right + 1) / 2;
    data[at + 1] = piece.y + (bottom + top + 1) / 2;
    data[at + 2] = 1 + well.pieceGlow;
    if (drop === 0) return;
    data[at + 4] = piece.x + left;
    data[at + 5] = piece.x + right + 1;
    data[at + 6] = piece.y + bottom - drop;
    data[at + 7] = piece.y + bottom + 1;
  }
}
