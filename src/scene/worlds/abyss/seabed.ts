import type { Kit } from '../kit/kit.ts';
import { floorDisc } from '../kit/layout.ts';
import { SEA_LIGHT } from './light.ts';

/** The floor is level about the wells, and rolls up into banks far off. */
const SAND_SHAPE = /* glsl */ `
float bankHeight(vec2 place) { return sq(noise(place * .017 + 7.).x) * 30. * ramp(95., 230., length(place)); }

void shape(inout vec3 point, inout vec3 direction) {
  const vec2 STEP = vec2(4., 0.);
  point.y = bankHeight(point.xz);
  direction = normalize(vec3(point.y - bankHeight(point.xz + STEP), STEP.x, point.y - bankHeight(point.xz + STEP.yx)));
}`;

/** A drop sends a ring through the sand. After a perfect clear, the ripples shine. */
const SAND_PAINT = /* glsl */ `${SEA_LIGHT}
const vec3 SAND = vec3(.17, .2, .3), WEED = vec3(.01, .04, .1);

void paint(inout Surface surface) {
  vec4 patches = noise(vWorld.xz * .11);
  float radius = length(vWorld.xz), phase = vWorld.z * 3. + vWorld.x * 1.1 + patches.x * 16.;
  float ripple = sin(phase) * ramp(2.5, .5, fwidth(phase));
  surface.normal = normalize(surface.normal + vec3(.25, 0., .3) * ripple + (patches.zyw - .5) * .3);
  surface.color = mix(SAND, WEED, ramp(.35, .9, patches.y) * .7) * sunlight(vWorld);
  float ring = halo(radius - 9. - uSinceDrop * 26., 1.) * swell(uSinceDrop, .05, 1.1);
  surface.glow = toLinear(uAccent) * ring * (.25 + .15 * ripple) + livingLight(radius * .015 - uTime * .1) * ramp(.6, 1., ripple) * uTransformed * .6;
}`;

/** The first particles are shafts of sunlight, and the rest are bubbles that rise from vents, wider with each move. */
const SHAFTS = /* glsl */ `
uniform int uShafts;
const float VENTS = 8., RISE = 48.;

Particle particle(vec4 seed) {
  if (gl_InstanceID < uShafts) {
    float angle = (float(gl_InstanceID) + seed.x) / float(uShafts) * 3.4 - 1.7, reach = 55. + seed.y * 40.;
    vec3 foot = vec3(sin(angle) * reach + sin(uTime * .1 + seed.z * TAU) * 5., 0., -cos(angle) * reach);
    float power = (.55 + .45 * sin(uTime * .4 + seed.w * 40.)) * (1. - uDanger) * (1. - uTransformed) * (1. - .75 * uDim);
    // Seen from above, a shaft would be drawn out over the whole screen.
    power *= ramp(.45, .2, viewMatrix[1].z);
    return Particle(foot + uSunDirection * 62., 2. + seed.z * 4.5, vec3(.05, .2, .22) * power, uSunDirection * 95.);
  }
  float vent = floor(seed.x * VENTS), side = mod(vent, 2.) * 2. - 1., risen = fract(seed.y + uTime * (.05 + seed.z * .05));
  float roused = uStir * max(.5 + side * uSteer, 0.);
  vec3 point = vec3(side * (18. + vent * 4.), risen * RISE, -8. - vent * 5.);
  point.xz += sin(vec2(9., 7.) * risen + seed.wz * 40.) * risen * (2. + roused * 2.) + vec2(uSteer * risen * 5., 0.);
  return Particle(point, .07 + sq(seed.z) * .17, vec3(.3, .8, 1.) * (.7 + roused * 3.) * ramp(1., .6, risen), vec3(0.));
}`;

export function addSeabed(kit: Kit): void {
  kit.mesh(
    floorDisc(kit.segments(36), kit.segments(44)),
    kit.lit({ vertex: SAND_SHAPE, fragment: SAND_PAINT }),
  );
}

export function addShafts(kit: Kit): void {
  const uniforms = { uShafts: { value: kit.count(22) } };
  kit.particles({ count: kit.count(380), vertex: SHAFTS, uniforms });
}
