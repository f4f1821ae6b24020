import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { MARKS, type Rect, SHAPE, type Stage } from '../../scene/index.ts';
import { FIELD } from '../sim/rules.ts';

/** Radians by which a figure shows its top, unless its pose says otherwise. */
const FIGURE_TILT = 0.2;

/** Where a figure stands, in the game's units, and what it is made of. */
export interface FigurePose {
  x: number;
  y: number;
  /** Radians. `yaw` turns it to the right, `roll` turns it anticlockwise, and `tilt` shows its top. */
  yaw?: number;
  roll?: number;
  tilt?: number;
  /** How many times wider and taller than itself it is. */
  wide?: number;
  tall?: number;
  /** Units toward the eye, for a figure that passes in front of platforms. */
  forward?: number;
  /** It lies on its back, with its front upward. */
  faceUp?: boolean;
  mark?: number;
  glass?: boolean;
}

/** Draws with the stage's cubes and shapes in the game's units. `pose` a figure, and then add its boxes. */
export class Brush {
  /** From the game's units to the world's. */
  readonly matrix = new Matrix4();
  /** The camera's place, in the game's units. */
  readonly eye = new Vector3();
  /** The height of the field's bottom edge. */
  camera = 0;
  private readonly figure = new Matrix4();
  private finish = { mark: MARKS.plain, glass: false };

  constructor(readonly stage: Stage) {}

  /** Whether a thing that reaches this far above and below `y` shows in the field. */
  sees(y: number, reach: number): boolean {
    return y + reach > this.camera && y - reach < this.camera + FIELD.height;
  }

  /** Lays the game's units on a rect of the page, with the course knocked down by `knock` units. */
  place(field: Rect, knock: number): void {
    const { framing } = this.stage;
    const scale = field.width / FIELD.width / framing.pixelsPerUnit;
    const ground = framing.yOf(field.y + field.height) - (this.camera + knock) * scale;
    this.matrix.makeScale(scale, scale, scale).setPosition(framing.xOf(field.x), ground, 0);
  }

  /** Call it after the camera has moved, and before drawing. */
  findEye(): void {
    this.eye.copy(this.stage.rig.camera.position).applyMatrix4(this.matrix.clone().invert());
  }

  toWorld({ x, y }: { x: number; y: number }): Vector3 {
    return new Vector3(x, y, 0).applyMatrix4(this.matrix);
  }

  /** The point that lies `forward` units nearer to the eye, and at the same place on the screen. */
  towardEye(x: number, y: number, forward: number): Vector3 {
    const point = new Vector3(x, y, 0);
    return point.lerp(this.eye, forward / point.distanceTo(this.eye));
  }

  pose(pose: FigurePose): void {
    const { x, y, yaw = 0, roll = 0, tilt = FIGURE_TILT, wide = 1, tall = 1, forward = 0 } = pose;
    const { eye, stage } = this;
    const { flat } = stage.look;
    // The eye is below most of the field, so a figure leans toward it. It stands upright for an orbit.
    const pitch = (Math.atan2(y - eye.y, eye.z) + (flat ? 0 : tilt)) * stage.rig.squareness;
    const rotation = new Quaternion().setFromEuler(
      new Euler(pose.faceUp ? pitch - Math.PI / 2 : pitch, flat ? 0 : yaw, roll, 'XZY'),
    );
    this.figure
      .compose(this.towardEye(x, y, forward), rotation, new Vector3(wide, tall, 1))
      .premultiply(this.matrix);
    this.finish = { mark: pose.mark ?? MARKS.plain, glass: pose.glass ?? false };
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
    const { mark, glass } = this.finish;
    const size = new Vector3(width, height, depth);
    (glass ? this.stage.glass : this.stage.cubes).add(this.figure, { x, y, z, size, color, mark, glow });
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
    if (this.sees(y, height / 2)) this.shape(SHAPE.glow, x, y, width, height, color, power);
  }
}

/** A damped swing from 1 to 0. It depends only on the time, so it looks the same at any frame rate. */
export function wobble(seconds: number): number {
  return seconds < 0 || seconds > 1 ? 0 : Math.exp(-9 * seconds) * Math.cos(19 * seconds);
}
