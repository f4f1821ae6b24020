import { Euler, Quaternion, Vector3 } from 'three';
import { MARKS, type Rect, SHAPE, type Stage } from '../../scene/index.ts';
import { FIELD, PLATFORM } from '../sim/rules.ts';

/** Everything stands on the middle of a platform's depth. */
const MIDDLE = -PLATFORM.thickness / 2;

/** Draws with the stage's cubes and shapes in the game's units. `pose` a figure, and then add its boxes. */
export class Brush {
  field: Rect = { x: 0, y: 0, width: FIELD.width, height: FIELD.height };
  camera = 0;
  /** Pixels that the field is knocked down by. */
  knock = 0;
  mark = MARKS.plain;
  /** Units toward the viewer, for a figure that passes in front of platforms. */
  forward = 0;
  private readonly origin = new Vector3();
  private readonly squash = new Vector3();
  private readonly angles = new Euler(0, 0, 0, 'ZXY');
  private readonly rotation = new Quaternion();
  private readonly offset = new Vector3();

  constructor(readonly stage: Stage) {}

  /** Pixels to a unit. */
  get scale(): number {
    return this.field.width / FIELD.width;
  }

  xOf(x: number): number {
    return this.field.x + x * this.scale;
  }

  yOf(y: number): number {
    return this.field.y + this.field.height + this.knock - (y - this.camera) * this.scale;
  }

  /** Whether a thing that reaches this far above and below `y` shows in the field. */
  sees(y: number, reach: number): boolean {
    return y + reach > this.camera && y - reach < this.camera + FIELD.height;
  }

  /** Seen from high up, so that the tops of platforms show. */
  begin(): void {
    const { x, y, width, height } = this.field;
    this.stage.cubes.lookFrom(x + width / 2, y - height * 0.15, height * 2);
  }

  /** `yaw` turns it to the right, and `roll` anticlockwise. */
  pose(x: number, y: number, yaw = 0, roll = 0, wide = 1, tall = 1): void {
    const { cubes, look } = this.stage;
    const { rotation } = this;
    this.origin.set(this.xOf(x), this.yOf(y), 0);
    this.squash.set(wide, tall, 1);
    this.mark = MARKS.plain;
    this.forward = 0;
    cubes.alpha = 1;
    // The flat view has no depth in which a turned face could stay in front of its head.
    rotation.setFromEuler(this.angles.set(0, look.flat ? 0 : yaw, roll));
    cubes.turn.set(rotation.x, rotation.y, rotation.z).setLength(2 * Math.acos(Math.min(1, rotation.w)));
  }

  /** `x`, `y` and `z` are its centre, from the pose's origin. */
  box(
    x: number,
    y: number,
    z: number,
    width: number,
    height: number,
    depth: number,
    color: number,
    glow = 0,
  ): void {
    const { cubes } = this.stage;
    const { offset, origin, squash, scale } = this;
    offset.set(x, y, z).multiply(squash).applyQuaternion(this.rotation);
    cubes.x = origin.x + offset.x * scale;
    cubes.y = origin.y - offset.y * scale;
    cubes.z = (offset.z + MIDDLE + this.forward + depth / 2) * scale;
    cubes.size = depth * scale;
    cubes.stretch.set((width * squash.x) / depth, (height * squash.y) / depth);
    cubes.glow = glow;
    cubes.stamp(color, this.mark);
  }

  /** A flat shape behind the cubes. */
  shape(
    shape: number,
    x: number,
    y: number,
    width: number,
    height: number,
    color: number,
    power: number,
  ): void {
    const { scale } = this;
    this.stage.under.add(shape, this.xOf(x), this.yOf(y), width * scale, height * scale, color, power);
  }

  halo(x: number, y: number, width: number, height: number, color: number, power: number): void {
    if (this.sees(y, 0)) this.shape(SHAPE.glow, x, y, width, height, color, power);
  }
}

/** A knock that rings out: 1 at first, and soon 0. Worked out from the time, so it is alike at any frame rate. */
export function wobble(seconds: number): number {
  return seconds < 0 || seconds > 1 ? 0 : Math.exp(-9 * seconds) * Math.cos(19 * seconds);
}
