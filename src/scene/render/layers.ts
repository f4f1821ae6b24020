/**
 * A pass chooses what it draws by these layers of three.js. The mirror leaves out a world's floor, which cannot
 * mirror itself, and what is too faint to be missed in a reflection.
 */
export const LAYER = { scenery: 0, floor: 1, play: 2, sky: 3, faint: 4 };

/** Render orders, from back to front. A world's own objects lie between the sky and its fade. */
export const ORDER = {
  sky: -100,
  skyFade: 2,
  worldPicture: 3,
  motes: 4,
  farCubes: 5,
  panes: 6,
  under: 7,
  cubes: 8,
  glass: 9,
  over: 10,
  sparks: 11,
};
