import { shapeOf } from '../../game/index.ts';
import fragment from '../shaders/well.frag?raw';
import type { Shared } from '../shared.ts';
import { EYE, type ShownWell } from './shown-well.ts';
import { WellQuads } from './well-quads.ts';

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
