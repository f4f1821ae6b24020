import { DoubleSide, type IUniform } from 'three';
import type { Kit } from '../kit/kit.ts';
import { DROP_WAVE } from '../kit/water.ts';
import { cards } from './cards.ts';
import { WIND } from './wind.ts';

/** Some petals fall, some float on the pond, and the rest wait for a quad to whirl them over the wells. */
const PETAL_SHAPE = /* glsl */ `${WIND}${DROP_WAVE}
in vec4 aSeed;
out vec3 vTint;
const float FALLING = .14, FLOATING = .45;

vec3 falling(vec4 own, out float size) {
  float share = fract(own.x + uTime * (.025 + own.y * .02));
  size = .28 * ramp(0., .05, share) * ramp(1., .95, share);
  vec3 place = vec3(-75. + own.z * 100. + share * (45. + uDanger * 40.) + uSteer * 3., (1. - share) * 36., -9. - own.w * 45.);
  return place + sin(uTime * vec3(.9, 1.3, .7) + aSeed.yzw * 40.) * vec3(1.2, .4, 1.);
}

// They gather in curved drifts, and leap as a drop's wave passes.
vec3 floating(vec4 own, out float size) {
  float angle = own.x * TAU + uTime * .008;
  float radius = 14. + floor(own.y * 4.) * 8. + sin(angle * 3. + floor(own.y * 4.) * 2.) * 3. + (own.z + own.w - 1.) * (1.6 + sin(angle * 5.));
  vec2 place = vec2(sin(angle), cos(angle)) * radius - vec2(0., 4.);
  size = .27;
  return vec3(place.x, .05 + dropWave(place) * aSeed.y * (place.y < -3. ? 2.2 : .3), place.y);
}

// Three ribbons wind about an arc from the great tree to the moon.
vec3 whirling(vec4 own, out float size) {
  float share = fract(own.x + aSeed.y / 255. + uTime * .06), twist = share * 17. + floor(own.y * 3.) * TAU / 3. - uTime * .7;
  vec3 arc = GREAT_TREE + vec3(share * 95., 22. + sin(share * 4.2) * 15., 4.);
  size = .42 * ramp(0., .15, uGust * 1.3 + uTransformed - share * .7 - own.z * .3 - .03) * ramp(0., .05, share) * ramp(1., .9, share);
  return arc + vec3(0., sin(twist), cos(twist)) * (3. + share * 6.) + (aSeed.yzw - .5) * (1.5 + own.w * 3.);
}

void shape(inout vec3 point, inout vec3 direction) {
  vec4 own = random(aSeed.yz * 1270.);
  float size;
  bool afloat = aSeed.x >= FALLING && aSeed.x < FLOATING;
  vec3 place;
  if (afloat) place = floating(own, size);
  else if (aSeed.x < FALLING) place = falling(own, size);
  else place = whirling(own, size);
  vec3 axis = afloat ? normalize(vec3(.25, 1., 0.)) : normalize(own.xyz - .49);
  point = place + turned(point.xzy, axis, aSeed.w * TAU + (afloat ? uSteer : uTime * 2.)) * size;
  vTint = mix(mix(vec3(.9, .25, .5), vec3(1., .65, .8), own.w), vec3(1.5, .95, .35), uTransformed) * (aSeed.x < FLOATING ? .6 : 1.2);
}`;

const PETAL_PAINT = /* glsl */ `
in vec3 vTint;

void paint(inout Surface surface) {
  if (length(vLocal.xy * vec2(1.45 - vLocal.y * .4, 1.)) > 1. || vLocal.y > .72 + abs(vLocal.x) * 1.3) discard;
  surface.color = vTint * .3;
  surface.glow = vTint * (.75 + vLocal.y * .25);
  surface.normal = vec3(0., 1., 0.);
}`;

/** More fireflies rise as the combo grows. */
const FIREFLIES = /* glsl */ `
Particle particle(vec4 seed) {
  float side = seed.x < .5 ? -1. : 1., awake = ramp(0., .1, .22 + uCombo - seed.w);
  vec3 point = vec3(side * (14. + fract(seed.x * 2.) * 45.), 2. + sq(seed.y) * (7. + uCombo * 16.), -7. - seed.z * 50.);
  point += sin(uTime * vec3(.31, .43, .27) + seed.yzx * 60.) * 1.6;
  float pulse = sq(.6 + .4 * sin(uTime * 1.5 + seed.z * 90.)) + uStir * .6;
  return Particle(point, .3, vec3(1., .8, .2) * 2.5 * pulse * awake * (1. - uDanger), vec3(0.));
}`;

export function addPetals(kit: Kit, gust: IUniform<number>): void {
  const material = kit.lit({
    vertex: PETAL_SHAPE,
    fragment: PETAL_PAINT,
    uniforms: { uGust: gust },
    side: DoubleSide,
  });
  kit.mesh(cards(kit, kit.count(3600)), material);
}

export function addFireflies(kit: Kit): void {
  kit.particles({ count: kit.count(320), vertex: FIREFLIES, faint: true });
}
