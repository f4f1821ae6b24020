/** GLSL for everything that rushes past. The world's clock quickens with the level, and the road with it. */
export const DRIVE = /* glsl */ `
const float SPEED = 26., ROAD_EDGE = 25.;

float travelled() { return uTime * SPEED; }

// The z of something that comes from far ahead to the wells, over and over. Its start is from 0 to 1.
float passing(float start, float reach) { return (fract(start + travelled() / reach) - 1.) * reach - 4.; }

// The world's two neons. A perfect clear turns one to gold, and the other to a rainbow that runs down the road.
vec3 hotNeon() { return mix(vec3(1., .05, .42), vec3(1., .55, .06), uTransformed); }
vec3 coolNeon(float z) {
  vec3 rainbow = toLinear(.6 + .4 * cos(TAU * (z * .006 + vec3(0., .33, .67))));
  return mix(vec3(.02, .5, 1.), rainbow, uTransformed);
}

// A clear sends a wave of light down the road. This is its strength at a z.
float clearWave(float z) { return halo(z + uSinceClear * 260., 30.) * swell(uSinceClear, .15, 2.4); }
`;

/** A line's brightness at a distance from it. It keeps its share of light when it is thinner than a pixel. */
export const NEON_LINE = /* glsl */ `
float neonLine(float away, float width, float pixel) {
  return ramp(width + pixel, 0., abs(away)) * width / (width + pixel * .6);
}`;
