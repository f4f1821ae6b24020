import { Vector3 } from 'three';
import { PIECE_TYPES, SHAPES } from '../game/index.ts';
import { between, TAU } from './motion.ts';
import { Palette } from './palette.ts';
import { SHAPE } from './shapes.ts';
import type { Stage, View } from './stage.ts';

const PIECES = 21;
/** Steps of the golden ratio spread any number of pieces evenly. */
const GOLDEN = 0.618034;

/** Lit pieces that tumble down both sides, near and far, and leave the middle to the menus. */
export class TitleView implements View {
  private readonly palette = new Palette();
  private readonly offsets = SHAPES.I[0].cells.map(() => new Vector3());
  private readonly pieces = Array.from({ length: PIECES }, (_, index) => ({
    type: PIECE_TYPES[index % PIECE_TYPES.length],
    /** 0 is the farthest. */
    nearness: (index / (PIECES - 1)) ** 2.2,
    across: (index % 2 ? 1 : -1) * (0.93 - (0.36 - (0.26 * index) / PIECES) * ((index * 0.7549) % 1)),
    start: ((index >> 1) * GOLDEN + (index % 2) * 0.4) % 1,
    axis: new Vector3(between(-1, 1), between(-1, 1), between(-0.8, 0.8)).normalize(),
    angle: between(0, TAU),
  }));

  constructor(private readonly stage: Stage) {}

  draw(): void {
    const { cubes, under, width, height, shared, look, overlay } = this.stage;
    if (overlay) return;
    const { offsets, palette } = this;
    const drift = shared.drift;
    const unit = Math.sqrt(width * height) / 20;
    palette.follow(look);
    this.stage.atmosphere.dim = 0.2;
    cubes.reset().eye.set(width / 2, height / 2, unit * 40);
    for (let i = 0; i < PIECES; i++) {
      const { type, nearness, across, start, axis, angle } = this.pieces[i];
      const { cells, left, right, bottom, top } = SHAPES[type][0];
      const size = unit * (0.36 + nearness * 1.15);
      const fallen = (start + drift * (0.008 + nearness * 0.008)) % 1;
      const x = (width / 2) * (1 + across - shared.pan.x * nearness * 2);
      const y = fallen * (height + size * 7) - size * 3.5;
      const turned = look.flat ? 0 : angle + drift * 0.3;
      const color = palette.colorOf(type);
      // Each piece is seen head on at its own size, and its place in depth only decides what it covers.
      const depth = (nearness - 1) * unit * 6;
      cubes.eye.set(x, y, unit * 30);
      cubes.turn.copy(axis).multiplyScalar(turned);
      cubes.glow = nearness * 0.55 - 0.42 + shared.mood.y * 0.06;
      under
        .at(x, y)
        .sized(size * 6.5, size * 6.5)
        .lit(0.1 + nearness * 0.3)
        .add(SHAPE.glow, color);
      for (let n = 0; n < cells.length; n++) {
        offsets[n].set(cells[n][0] - (left + right) / 2, cells[n][1] - (bottom + top) / 2, 0);
        offsets[n].applyAxisAngle(axis, turned).multiplyScalar(size);
      }
      // From back to front, or the backdrop would show through a soft outline.
      for (const offset of offsets.sort((a, b) => a.z - b.z)) {
        cubes.z = depth + offset.z;
        cubes
          .at(x + offset.x, y - offset.y)
          .sized(size)
          .add(color, palette.markOf(type));
      }
    }
  }
}
