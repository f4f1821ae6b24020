import { BoxGeometry } from 'three';
import { ClearedCubes } from '../kit/cleared-cubes.ts';
import type { Kit } from '../kit/kit.ts';
import { NEAR_FADE } from '../kit/shaders.ts';

const LANES = /* glsl */ `
const float LANE_COUNT = 6.;

// Each lane is a tilted circle around the roof. This is a place on one, some units from its start.
vec3 onLane(float lane, float travelled) {
  float radius = 98. + lane * 27., angle = travelled / radius * (mod(lane, 2.) * 2. - 1.);
  float height = 6. + lane * 5. + sin(angle + lane * 2.4) * (9. + lane * 4.);
  return vec3(sin(angle) * radius, height, -cos(angle) * radius);
}`;

/** Headlights go one way and tail lights the other. A combo draws them out into trails. */
const LIGHTS = /* glsl */ `${LANES}${NEAR_FADE}
Particle particle(vec4 seed) {
  float lane = floor(seed.x * LANE_COUNT), travelled = seed.y * 9000. + uTime * (11. + seed.z * 5.);
  vec3 point = onLane(lane, travelled);
  vec3 tint = mod(lane, 2.) < 1. ? vec3(1., .8, .55) : vec3(1., .08, .12);
  return Particle(point + (seed.zwz - .5) * 1.1, .3, tint * 3.5 * nearFade(point) * (1. - uDim * .75), (onLane(lane, travelled + 1.) - point) * (1. + uCombo * 4.));
}`;

/** Sheets of rain fall between the roof and the towers. Danger blows them sideways, and a perfect clear turns them gold. */
const RAIN = /* glsl */ `
const vec3 BOX = vec3(190., 80., 70.);

Particle particle(vec4 seed) {
  float fallen = fract(seed.y + uTime * (.6 + seed.w * .3));
  vec3 way = vec3(-.15 + uSteer * .15 - uDanger * .7, -1., 0.);
  vec3 point = vec3((seed.x - .5) * BOX.x, 0., -6. - seed.z * BOX.z) + way * (fallen - .85) * BOX.y;
  vec3 tint = mix(vec3(.16, .24, .4) * (1. + uDanger * 2.), vec3(2.4, 1.3, .3), uTransformed);
  return Particle(point, .06, tint * (1. - uDim * .75), way * 2.2);
}`;

/** A cleared cube stretches into a car, and flies off to one of the nearest lanes. */
const CAR_SHAPE = /* glsl */ `${LANES}
in vec4 aOrigin, aSeed;
in vec3 aTint;
out vec3 vGlow;
const float FLIGHT_SECONDS = 2.2, SPEED = 17.;

void shape(inout vec3 point, inout vec3 direction) {
  float age = aOrigin.w, flown = ramp(0., FLIGHT_SECONDS * (.7 + aSeed.x * .6), age), lane = floor(aSeed.y * 2.);
  // Older cars follow the world's clock, because their ages stop.
  float travelled = 10. + aSeed.z * 30. + SPEED * (.6 + aSeed.w * .8) * (age < 999. ? age : uTime);
  vec3 goal = onLane(lane, travelled), ahead = normalize(onLane(lane, travelled + 1.) - goal);
  vec3 side = normalize(cross(ahead, vec3(0., 1., 0.)));
  mat3 axes = mat3(ahead, cross(side, ahead), side);
  point = axes * (point * mix(vec3(.7), vec3(2.8, .5, 1.), flown) * ramp(0., .4, age));
  point += mix(aOrigin.xyz, goal + vec3(0., aSeed.x * 12., 0.), flown) + vec3(0., 30. * flown * (1. - flown), 0.);
  direction = axes * direction;
  vGlow = aTint * (1.2 + 2. * swell(age, .3, FLIGHT_SECONDS * 2.));
}`;

const CAR_PAINT = /* glsl */ `
in vec3 vGlow;

void paint(inout Surface surface) {
  surface.color = vGlow * .2;
  surface.glow = vGlow * (.25 + ramp(-.5, .5, vLocal.x)) + ramp(.4, .5, vLocal.x);
}`;

/** Adds the flying traffic and the rain that it flies through. */
export function addTraffic(kit: Kit): ClearedCubes {
  kit.particles({ count: kit.count(600), vertex: LIGHTS, faint: true });
  kit.particles({ count: kit.count(2600 * kit.detail), vertex: RAIN, faint: true });
  const car = kit.lit({ vertex: CAR_SHAPE, fragment: CAR_PAINT });
  return new ClearedCubes(kit, new BoxGeometry(), car, kit.count(300), { faint: true });
}
