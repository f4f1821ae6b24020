import { Matrix4, Quaternion, Vector3 } from 'three';
import { PIECE_TYPES, SHAPES } from '../game/index.ts';
import { SHAPE, WORLD_SPACE } from './batches/shapes.ts';
import { approach, between, clamp01, TAU } from './motion.ts';
import { Palette } from './palette.ts';
import { Sculpture } from './sculpture.ts';
import type { Stage, View } from './stage.ts';

const PIECES = 14;
/** Steps of the golden angle spread any number of pieces evenly around a circle. */
const GOLDEN_ANGLE = TAU * 0.381966;
/** The pieces fall through this band of heights, and shrink away at both of its ends. */
const FALL = { top: 42, bottom: 2 };
const RING = { x: 30, z: 12, back: 22 };
/** The title's style sheet puts the menu beside the picture on a screen wider than this, and otherwise under it. */
const SIDE_BY_SIDE_ASPECT = 5 / 4;

/** The place of the menus: a picture made of cubes where the well will stand, and pieces that tumble behind it. */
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

  private readonly sculpture = new Sculpture();

  constructor(private readonly stage: Stage) {}

  /** Rebuilds the picture from rows of cells, top row first. An empty string takes it away. */
  showPicture(rows: string): void {
    this.sculpture.build(rows);
  }

  beforeCamera(seconds: number): void {
    const { aside, width, height } = this.stage.framing;
    const share = Number(this.sculpture.standing);
    const beside = width / height > SIDE_BY_SIDE_ASPECT;
    aside.right = approach(aside.right, beside ? 0.2 * share : 0, 3, seconds);
    aside.up = approach(aside.up, beside ? 0.04 * share : 0.25 * share, 3, seconds);
  }

  draw(seconds: number): void {
    const { cubes, under, shared, look, overlay, atmosphere, lights } = this.stage;
    if (overlay) return;
    const { palette, matrix } = this;
    const time = shared.uTime.value;
    palette.follow(look);
    atmosphere.dim = 0.1;
    lights.placeSpill({ x: 0, y: 8, z: -4 }, atmosphere.accent, 0.8);
    this.sculpture.draw(this.stage, palette, seconds);
    for (const { type, around, start, size, axis } of this.pieces) {
      const { cells, left, right, bottom, top } = SHAPES[type][0];
      const fallen = (start + time * 0.012) % 1;
      const angle = around + time * 0.02;
      const centre = new Vector3(
        Math.sin(angle) * RING.x,
        FALL.top - fallen * (FALL.top - FALL.bottom),
        Math.cos(angle) * RING.z - RING.back,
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
