import { Matrix4, Quaternion, Vector3 } from 'three';
import { PIECE_TYPES, SHAPES } from '../game/index.ts';
import { SHAPE, WORLD_SPACE } from './batches/shapes.ts';
import { between, clamp01, TAU } from './motion.ts';
import { Palette } from './palette.ts';
import type { Stage, View } from './stage.ts';

const PIECES = 21;
/** Steps of the golden angle spread any number of pieces evenly around a circle. */
const GOLDEN_ANGLE = TAU * 0.381966;
/** The pieces fall through this band of heights, and shrink away at both of its ends. */
const FALL = { top: 42, bottom: 2 };
const RING = { x: 31, z: 17 };

/** Pieces that tumble down in a wide ring, where the well will stand. They leave its middle to the menus. */
export class TitleView implements View {
  private readonly palette = new Palette();
  private readonly matrix = new Matrix4();
  private readonly pieces = Array.from({ length: PIECES }, (_, index) => ({
    type: PIECE_TYPES[index % PIECE_TYPES.length],
    around: index * GOLDEN_ANGLE,
    start: index / PIECES,
    size: between(1.1, 1.7),
    axis: new Vector3().randomDirection(),
  }));

  constructor(private readonly stage: Stage) {}

  draw(): void {
    const { cubes, under, shared, look, overlay, atmosphere, lights } = this.stage;
    if (overlay) return;
    const { palette, matrix } = this;
    const time = shared.uTime.value;
    palette.follow(look);
    atmosphere.dim = 0.1;
    lights.placeSpill({ x: 0, y: 8, z: -4 }, atmosphere.accent, 0.8);
    for (const { type, around, start, size, axis } of this.pieces) {
      const { cells, left, right, bottom, top } = SHAPES[type][0];
      const fallen = (start + time * 0.012) % 1;
      const angle = around + time * 0.02;
      const centre = new Vector3(
        Math.sin(angle) * RING.x,
        FALL.top - fallen * (FALL.top - FALL.bottom),
        Math.cos(angle) * RING.z - 8,
      );
      const scale = size * clamp01(Math.min(fallen, 1 - fallen) * 10);
      const turn = new Quaternion().setFromAxisAngle(axis, look.flat ? 0 : around + time * 0.3);
      const color = palette.colorOf(type);
      const glow = shared.uBeat.value * 0.08;
      matrix.compose(centre, turn, new Vector3(scale, scale, scale));
      const width = scale * 7;
      under.add(WORLD_SPACE, {
        shape: SHAPE.glow,
        ...centre,
        width,
        height: width,
        color,
        power: 0.3,
        billboard: true,
      });
      for (const [x, y] of cells) {
        const place = { x: x - (left + right) / 2, y: y - (bottom + top) / 2, z: 0 };
        cubes.add(matrix, { ...place, color, mark: palette.markOf(type), glow });
      }
    }
  }
}
