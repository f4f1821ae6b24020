import { easeInOut } from '../motion.ts';
import type { Framing } from './framing.ts';
import { mixPoses, type Pose } from './pose.ts';

/** Gives the camera's pose some seconds into a shot. */
export type Shot = (rest: Pose, seconds: number, framing: Framing) => Pose;

/** Square to the wells, which are exactly where the page's layout put them. */
export const REST: Shot = (rest) => rest;

/** The same view, with its window's centre this share of the screen's width to the right and of its height upward. */
function shifted(pose: Pose, right: number, up: number, { width, height }: Framing): Pose {
  const across = (right * pose.size * width) / height;
  const [x, z] = [pose.x - Math.cos(pose.yaw) * across, pose.z + Math.sin(pose.yaw) * across];
  const rise = up * pose.size;
  return { ...pose, x, y: pose.y - rise, z, eyeX: pose.eyeX + across, eyeY: pose.eyeY + rise };
}

/** A slow flight through the world. Its swings have unrelated periods, so it does not visibly repeat. */
export const TOUR: Shot = (rest, seconds, framing) => {
  const pose = {
    x: 0,
    y: 15,
    z: -4,
    yaw: -0.14 + 0.32 * Math.sin(seconds * 0.06),
    pitch: 0.02 + 0.05 * Math.sin(seconds * 0.047),
    size: rest.size * 1.6,
    distance: 52 + 8 * Math.sin(seconds * 0.071),
    eyeX: 0,
    eyeY: -4,
  };
  return shifted(pose, framing.aside.right, framing.aside.up, framing);
};

/** Swings out to one side of the subject and then slowly to and fro, for the end of a game. */
export const ORBIT: Shot = (rest, seconds, { subject, width, height }) => {
  const out = easeInOut(seconds / 2);
  const orbiting = {
    ...rest,
    x: subject.x,
    y: subject.y,
    z: subject.z,
    yaw: subject.yaw + 0.62 * Math.sin(0.9 + seconds * 0.24),
    pitch: 0.12,
    size: subject.height * Math.max(1.65, (1.2 * height) / width),
    distance: rest.distance * 1.15,
  };
  return mixPoses(rest, orbiting, out);
};

/** The same with its subject in the left third of the screen, beside a sheet of results. */
export const ORBIT_AT_LEFT: Shot = (rest, seconds, framing) =>
  shifted(ORBIT(rest, seconds, framing), -0.3 * easeInOut(seconds / 1.2), 0, framing);
