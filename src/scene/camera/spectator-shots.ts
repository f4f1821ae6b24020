import { easeInOut } from '../motion.ts';
import type { Shot } from './shots.ts';

/** A slow drift to either side of a few wells, which shows their depth and keeps all of them in the picture. */
export const DRIFT: Shot = (rest, seconds) => ({
  ...rest,
  yaw: 0.1 * Math.sin(seconds * 0.21),
  pitch: 0.035 - 0.035 * Math.cos(seconds * 0.16),
  size: rest.size * (1 + 0.04 * easeInOut(seconds / 4)),
});

/** A short swing that carries the eye to a well which has just been featured. */
export const SWING: Shot = (rest, _, { subject }) => ({
  ...rest,
  x: rest.x + subject.x * 0.12,
  yaw: -0.16 * Math.sign(subject.x),
  size: rest.size * 0.97,
});

/** The angle of a replay: from low at one side, travelling across. */
export const LOW_ANGLE: Shot = (rest, seconds) => ({
  ...rest,
  y: rest.y - 1,
  yaw: -0.62 + 0.09 * seconds,
  pitch: -0.04,
  size: rest.size * (1.22 - 0.02 * seconds),
  distance: rest.distance * 1.2,
});

/** The whole of an arena, from a little above, swinging slowly. */
export const ARENA_WIDE: Shot = (rest, seconds) => ({
  ...rest,
  yaw: 0.14 * Math.sin(seconds * 0.3 - 0.8),
  pitch: 0.05,
  size: rest.size * 1.04,
});

/** One well of an arena, seen from within it, with its neighbours at either side. */
export const ARENA_CLOSE: Shot = (_, seconds, { subject, width, height }) => {
  const size = subject.height * Math.max(1.6, height / width) * (1.08 - 0.08 * easeInOut(seconds / 8));
  return {
    x: subject.x,
    y: subject.y - subject.height * 0.04,
    z: subject.z,
    yaw: subject.yaw * 0.8 + 0.22 * Math.sin(seconds * 0.25 + 2.2),
    pitch: 0.08,
    size,
    distance: size * 1.15,
    eyeX: 0,
    eyeY: 0,
  };
};
