/**
 * A pass chooses what it draws by these layers of three.js. The mirror leaves out a world's floor, which cannot
 * mirror itself. While the camera rests, and so shows little of the floor, it also leaves out what is faint.
 */
export const LAYER = { scenery: 0, floor: 1, play: 2, sky: 3, faint: 4 };

/** Render orders, from back to front. A world's own objects lie between the sky and its fade. */
export const ORDER = {
  sky: -100,
  skyFade: 2,
  worldPicture: 3,
  motes: 4,
  farCubes: 5,
  frames: 6,
  panes: 7,
  under: 8,
  cubes: 9,
  glass: 10,
  over: 11,
  sparks: 12,
};
