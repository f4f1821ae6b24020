import { easeInOut } from '../motion.ts';
import type { Pose } from './pose.ts';

/** Gives the camera's pose some seconds into a shot. */
export type Shot = (rest: Pose, seconds: number) => Pose;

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

/** Swings out to one side of the wells and then slowly to and fro, for the end of a game. */
export const ORBIT: Shot = (rest, seconds) => {
  const out = easeInOut(seconds / 2);
  return {
    ...rest,
    y: rest.y - out * 1.5,
    yaw: 0.62 * out * Math.sin(0.9 + seconds * 0.24),
    pitch: 0.12 * out,
    size: rest.size * (1 + 0.24 * out),
    distance: rest.distance * (1 + 0.15 * out),
  };
};
