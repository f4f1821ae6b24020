export const VOLCANO = { x: 205, z: -400, height: 118, radius: 250, crater: 17 };
/** The lava lies this far under the wells' floor. */
export const LAVA_LEVEL = -2.2;

/** GLSL for everything that burns. */
export const FIRE = /* glsl */ `
const vec3 VENT = vec3(${VOLCANO.x}., ${VOLCANO.height}., ${VOLCANO.z}.);
// The top and the foot of the lava fall.
const vec3 SPRING = vec3(-52., 33., -58.), PLUNGE = vec3(-36.5, ${LAVA_LEVEL}, -42.5);

// The light of something hot: dull red at 0.3, orange at 0.7 and yellow past 1. After a perfect clear it burns blue.
vec3 fire(float heat) {
  float h = max(heat, 0.);
  vec3 light = vec3(h * h * 1.7, sq(h * h) * .62, sq(h * h * h) * .02);
  return mix(light, light.bgr * vec3(2., 1.1, 1.) + vec3(0., h * h * .08, 0.), uTransformed);
}

// Danger makes the lava rise to the wells' feet.
float lavaLevel() { return ${LAVA_LEVEL} * (1. - uDanger * .8); }

// The strength of a quad's eruption.
float eruption() { return swell(uSinceQuad, .35, 5.); }
`;
