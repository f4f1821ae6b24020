import { type Box3, Vector3 } from 'three';
import type { Pose } from './pose.ts';

/** The screen shows at least this many world units. A solo well's cell is then about one unit. */
const MIN_VIEW = { width: 19, height: 26 };
const EYE_DISTANCE = 36;
const MIN_EYE_HEIGHT = 8;
/** The horizon lies this share of the screen's height below its middle. */
const HORIZON_DROP = 0.1;
const DEFAULT_FLOOR_UNITS = 1.4;
/** There is more room above and below bounds, for a scoreboard and for the floor. */
const BOUNDS_MARGIN = { across: 1.04, up: 1.22 };

/** Maps the page's CSS pixels to the plane z = 0, where wells stand while the camera rests. */
export class Framing {
  width = 1;
  height = 1;
  /** The row of pixels where that plane meets the world's floor. A view may set it in each frame. */
  floorLine = 1;
  /** What an orbit turns around, in world units. A view may set it in each frame. */
  subject = { x: 0, y: 0, z: 0, yaw: 0, height: 0 };
  /** A view may set this in each frame, and the camera then rests where it sees all of it, in place of the page. */
  bounds: Box3 | null = null;
  /** The shares of the screen by which the title's tour moves its middle out of a menu's way. */
  readonly aside = { right: 0, up: 0 };

  get pixelsPerUnit(): number {
    return Math.min(this.height / MIN_VIEW.height, this.width / MIN_VIEW.width);
  }

  /** Goes back to what holds for a view that sets nothing. */
  reset(): void {
    this.floorLine = this.height - DEFAULT_FLOOR_UNITS * this.pixelsPerUnit;
    this.subject = { x: 0, y: this.yOf(this.height / 2), z: 0, yaw: 0, height: MIN_VIEW.height };
    this.bounds = null;
  }

  xOf(pixel: number): number {
    return (pixel - this.width / 2) / this.pixelsPerUnit;
  }

  yOf(pixel: number): number {
    return (this.floorLine - pixel) / this.pixelsPerUnit;
  }

  /** The pose whose window is the page, unless there are `bounds` to show. */
  restPose(): Pose {
    if (this.bounds) return this.poseAround(this.bounds);
    const size = this.height / this.pixelsPerUnit;
    const y = this.yOf(this.height / 2);
    const eyeY = Math.max(-HORIZON_DROP * size, MIN_EYE_HEIGHT - y);
    return { x: 0, y, z: 0, yaw: 0, pitch: 0, size, distance: EYE_DISTANCE, eyeX: 0, eyeY };
  }

  private poseAround(bounds: Box3): Pose {
    const { x, y } = bounds.getCenter(new Vector3());
    const { x: width, y: height } = bounds.getSize(new Vector3());
    const size = Math.max(
      height * BOUNDS_MARGIN.up,
      (width * BOUNDS_MARGIN.across * this.height) / this.width,
    );
    // A near eye and a wide lens make a curve of wells close around the viewer.
    const distance = Math.min(EYE_DISTANCE, size * 0.8);
    return { x, y, z: bounds.max.z, yaw: 0, pitch: 0, size, distance, eyeX: 0, eyeY: 0 };
  }
}
