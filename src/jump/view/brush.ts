import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { MARKS, type Rect, SHAPE, type Stage } from '../../scene/index.ts';
import { FIELD, PLATFORM } from '../sim/rules.ts';

/** Everything stands on the middle of a platform's depth. */
const MIDDLE = -PLATFORM.thickness / 2;

/** Draws with the stage's cubes and shapes in the game's units. `pose` a figure, and then add its boxes. */
export class Brush {
  field: Rect = { x: 0, y: 0, width: FIELD.width, height: FIELD.height };
  /** From the game's units to the world's. */
  readonly matrix = new Matrix4();
  camera = 0;
  glass = false;
  /** Pixels that the field is knocked down by. */
  knock = 0;
  mark = MARKS.plain;
  /** Units toward the viewer, for a figure that passes in front of platforms. */
  forward = 0;
  /** How much wider and taller than itself the posed figure is. */
  readonly squash = new Vector3();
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

  begin(): void {
    const { framing } = this.stage;
    const scale = this.scale / framing.pixelsPerUnit;
    this.matrix
      .makeScale(scale, scale, scale)
      .setPosition(framing.xOf(this.xOf(0)), framing.yOf(this.yOf(0)), 0);
  }

  /** `yaw` turns it to the right, and `roll` anticlockwise. */
  pose(x: number, y: number, yaw = 0, roll = 0): void {
    this.origin.set(x, y, MIDDLE);
    this.squash.set(1, 1, 1);
    this.mark = MARKS.plain;
    this.forward = 0;
    this.glass = false;
    this.rotation.setFromEuler(this.angles.set(0, this.stage.look.flat ? 0 : yaw, roll));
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
    const { offset, size, squash, rotation, mark, stage } = this;
    offset.set(x, y, z).multiply(squash).applyQuaternion(rotation).add(this.origin);
    offset.z += this.forward;
    size.set(width, height, depth).multiply(squash);
    (this.glass ? stage.glass : stage.cubes).add(this.matrix, {
      ...offset,
      size,
      rotation,
      color,
      mark,
      glow,
    });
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
    this.stage.under.add(this.matrix, { shape, x, y, width, height, color, power });
  }

  halo(x: number, y: number, width: number, height: number, color: number, power: number): void {
    if (this.sees(y, 0)) this.shape(SHAPE.glow, x, y, width, height, color, power);
  }
}

/** A knock that rings out: 1 at first, and soon 0. Worked out from the time, so it is alike at any frame rate. */
export function wobble(seconds: number): number {
  return seconds < 0 || seconds > 1 ? 0 : Math.exp(-9 * seconds) * Math.cos(19 * seconds);
}
