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
  /** How much wider and taller than itself the posed figure is. */
  readonly squash = new Vector3();
  private yaw = 0;
  private roll = 0;
  private readonly origin = new Vector3();
  private readonly angles = new Euler(0, 0, 0, 'ZXY');
  private readonly rotation = new Quaternion();
  private readonly offset = new Vector3();
  private readonly size = new Vector3();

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
    this.stage.cubes.reset().eye.set(x + width / 2, y - height * 0.15, height * 2);
  }

  // `pose`, `box` and `shape` only note their numbers, so that V8 inlines them and boxes none: see `Pen`.

  /** `yaw` turns it to the right, and `roll` anticlockwise. */
  pose(x: number, y: number, yaw = 0, roll = 0): void {
    this.origin.set(x, y, 0);
    this.yaw = yaw;
    this.roll = roll;
    this.takePose();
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
    this.offset.set(x, y, z);
    this.size.set(width, height, depth);
    this.stage.cubes.glow = glow;
    this.addBox(color);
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
    this.offset.set(x, y, 0);
    this.size.set(width, height, power);
    this.addShape(shape, color);
  }

  halo(x: number, y: number, width: number, height: number, color: number, power: number): void {
    if (this.sees(y, 0)) this.shape(SHAPE.glow, x, y, width, height, color, power);
  }

  private takePose(): void {
    const { cubes, look } = this.stage;
    const { rotation, origin, angles } = this;
    origin.set(this.xOf(origin.x), this.yOf(origin.y), 0);
    this.squash.set(1, 1, 1);
    this.mark = MARKS.plain;
    this.forward = 0;
    cubes.alpha = 1;
    // The flat view has no depth in which a turned face could stay in front of its head.
    rotation.setFromEuler(angles.set(0, look.flat ? 0 : this.yaw, this.roll));
    cubes.turn.set(rotation.x, rotation.y, rotation.z).setLength(2 * Math.acos(Math.min(1, rotation.w)));
  }

  private addBox(color: number): void {
    const { cubes } = this.stage;
    const { offset, size, origin, squash, scale } = this;
    offset.multiply(squash).applyQuaternion(this.rotation);
    cubes.z = (offset.z + MIDDLE + this.forward + size.z / 2) * scale;
    cubes.stretch.set((size.x * squash.x) / size.z, (size.y * squash.y) / size.z);
    cubes.at(origin.x + offset.x * scale, origin.y - offset.y * scale);
    cubes.sized(size.z * scale).add(color, this.mark);
  }

  private addShape(shape: number, color: number): void {
    const { under } = this.stage;
    const { offset, size, scale } = this;
    under.at(this.xOf(offset.x), this.yOf(offset.y)).sized(size.x * scale, size.y * scale);
    under.lit(size.z).add(shape, color);
  }
}

/** A knock that rings out: 1 at first, and soon 0. Worked out from the time, so it is alike at any frame rate. */
export function wobble(seconds: number): number {
  return seconds < 0 || seconds > 1 ? 0 : Math.exp(-9 * seconds) * Math.cos(19 * seconds);
}
