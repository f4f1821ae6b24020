import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';

/**
 * A camera, described as a window that stands in the world and an eye that looks through it. The eye can
 * move while the window stays, and then whatever lies in the window's plane keeps its place on the screen.
 */
export interface Pose {
  /** The window's centre. */
  x: number;
  y: number;
  z: number;
  /** Radians. A positive yaw looks from the right, and a positive pitch from above. */
  yaw: number;
  pitch: number;
  /** The window's height in world units. */
  size: number;
  /** The eye's place from the window's centre: before it, to the right and upward. */
  distance: number;
  eyeX: number;
  eyeY: number;
}

/** The camera stays this far above a world's floor. */
const MIN_EYE_HEIGHT = 1.5;
const eye = new Vector3();

export function mixPoses(from: Pose, to: Pose, share: number): Pose {
  const mixed = { ...to };
  for (const key of Object.keys(to) as (keyof Pose)[]) mixed[key] = MathUtils.lerp(from[key], to[key], share);
  return mixed;
}

export function applyPose(camera: PerspectiveCamera, pose: Pose, aspect: number): void {
  const { size, distance, eyeX, eyeY } = pose;
  camera.rotation.set(-pose.pitch, pose.yaw, 0, 'YXZ');
  camera.position.copy(pose).add(eye.set(eyeX, eyeY, distance).applyQuaternion(camera.quaternion));
  camera.position.y = Math.max(camera.position.y, MIN_EYE_HEIGHT);
  camera.fov = MathUtils.radToDeg(2 * Math.atan(size / 2 / distance));
  camera.setViewOffset(size * aspect, size, -eyeX, eyeY, size * aspect, size);
  camera.updateMatrixWorld();
}
