// Lengths are in units, which are also points, with y upward. Speeds are in units a second.

/** A recording replays only under the version that made it. Raise it with any change that alters play. */
export const JUMP_RULES_VERSION = 1;

export const STEPS_A_SECOND = 120;
export const STEP = 1 / STEPS_A_SECOND;

export const FIELD = { width: 390, height: 625 };
/** `reach` is how far a foot extends from the middle. */
export const HERO = { reach: 14, height: 36 };
export const PLATFORM = { width: 70, thickness: 17.5 };
export const MONSTER = { reach: 22, height: 36 };

export const BOUNCE_RISE = 180;
const BOUNCE_SECONDS = 60 / 46;
export const GRAVITY = (8 * BOUNCE_RISE) / (BOUNCE_SECONDS * BOUNCE_SECONDS);

/** `grip` is how fast a key brings the hero to top speed and to rest, in 1/s. */
export const STEERING = { stiffness: 45, damping: 10, topSpeed: 320, grip: 14 };

/** A boost with a `cruise` speed is worn, and any touch picks it up. The hero must land on the others. */
export const BOOSTS = {
  spring: { rise: 360, reach: 11, cruise: 0 },
  trampoline: { rise: 600, reach: 22, cruise: 0 },
  propeller: { rise: 1500, reach: 15, cruise: 540 },
  rocket: { rise: 3500, reach: 15, cruise: 1150 },
};
export type Boost = keyof typeof BOOSTS;
/** The acceleration of a worn boost, in units a second squared. */
export const THRUST = 1500;
/** Monsters stay harmless this long after a boost, which may end right beside one. */
export const GRACE_STEPS = 36;

/** An exploding platform lasts long enough for a second bounce, but not for a third. */
export const FUSE_STEPS = 186;
export const SHOT = { speed: 1300, reach: 12, reloadSteps: 16 };

/** The launch speed that rises this far. IEEE 754 fixes every bit of a square root, so it replays alike. */
export function speedToRise(rise: number): number {
  return Math.sqrt(2 * GRAVITY * rise);
}

/** Brings an x into the field, from 0 up to its width. */
export function wrap(x: number): number {
  return x - Math.floor(x / FIELD.width) * FIELD.width;
}

/** The signed distance from one x to another, through the seam if that is shorter. */
export function shortWay(from: number, to: number): number {
  return wrap(to - from + FIELD.width / 2) - FIELD.width / 2;
}
