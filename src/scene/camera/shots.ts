import { easeInOut } from '../motion.ts';
import type { Framing } from './framing.ts';
import { mixPoses, type Pose } from './pose.ts';

/** Gives the camera's pose some seconds into a shot. */
export type Shot = (rest: Pose, seconds: number, framing: Framing) => Pose;

/** Square to the wells, which are exactly where the page's layout put them. */
export const REST: Shot = (rest) => rest;

/** A slow flight through the world. Its three swings have unrelated periods, so it does not visibly repeat. */
export const TOUR: Shot = (rest, seconds) => ({
  x: 5 * Math.sin(seconds * 0.043),
  y: 15,
  z: -8,
  yaw: -0.4 * Math.sin(seconds * 0.06 + 0.5),
  pitch: 0.02 + 0.05 * Math.sin(seconds * 0.047),
  size: rest.size * 1.75,
  distance: 56 + 9 * Math.sin(seconds * 0.071),
  eyeX: 0,
  eyeY: -4,
});

/** Swings out to one side of the subject and then slowly to and fro, for the end of a game. */
export const ORBIT: Shot = (rest, seconds, { subject }) => {
  const out = easeInOut(seconds / 2);
  const orbiting = {
    ...rest,
    x: subject.x,
    y: subject.y,
    yaw: 0.62 * Math.sin(0.9 + seconds * 0.24),
    pitch: 0.12,
    size: Math.max(rest.size * 0.8, subject.height * 1.65),
    distance: rest.distance * 1.15,
  };
  return mixPoses(rest, orbiting, out);
};

/** The same with its subject in the left third of the screen, beside a sheet of results. */
export const ORBIT_AT_LEFT: Shot = (rest, seconds, framing) => {
  const pose = ORBIT(rest, seconds, framing);
  const aside = ((0.3 * pose.size * framing.width) / framing.height) * easeInOut(seconds / 1.2);
  const [x, z] = [pose.x + Math.cos(pose.yaw) * aside, pose.z - Math.sin(pose.yaw) * aside];
  return { ...pose, x, z, eyeX: pose.eyeX - aside };
};
