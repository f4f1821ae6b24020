import { CircleGeometry } from 'three';
import type { Kit } from '../kit/kit.ts';
import { FIRE } from './fire.ts';

const SHAPE = /* glsl */ `${FIRE}
void shape(inout vec3 point, inout vec3 direction) { point.y = lavaLevel(); }`;

/** Plates of crust drift on the lava. The piece pushes them aside, a drop cracks them in a ring, and in danger they cool and darken. */
const PAINT = /* glsl */ `${FIRE}
const float PLATE_SIZE = 4.2;

// How far a point is from the edge of its plate, and that plate's own random number.
vec2 plateAt(vec2 p) {
  vec2 corner = floor(p - .5);
  vec3 nearest = vec3(9., 9., 0.);
  for (int n = 0; n < 4; n++) {
    vec2 cell = corner + vec2(n / 2, n % 2);
    vec4 seed = random(cell);
    float away = distance(p, cell + .17 + seed.xy * .66);
    nearest = away < nearest.x ? vec3(away, nearest.x, seed.z) : vec3(nearest.x, min(nearest.y, away), nearest.z);
  }
  return vec2(nearest.y - nearest.x, nearest.z);
}

void paint(inout Surface surface) {
  vec4 current = noise(vWorld.xz * vec2(.03, .018) + vec2(3., 7.));
  vec2 at = vWorld.xz + current.yz * 13. + vec2(.3, -.55) * uTime - vec2(uSteer * 1.6, 0.);
  vec4 grain = noise(at * 1.1);
  vec2 plate = plateAt(at / PLATE_SIZE + grain.xy * .11);
  float radius = length(vWorld.xz), pixel = length(fwidth(at)) / PLATE_SIZE;
  float ring = halo(radius - 10. - uSinceDrop * 34., 3.) * ramp(1.2, .2, uSinceDrop);
  float shock = halo(distance(vWorld.xz, VENT.xz) - 220. - uSinceQuad * 130., 28.) * eruption();
  float river = ramp(.16, .0, abs(current.x - .5)) * ramp(14., 48., radius);
  float molten = river * .85 + ring * .7 + shock * .8 + halo(distance(vWorld.xz, PLUNGE.xz), 7.) * 1.2 + uCombo * .15 + uStir * .2 * halo(radius, 25.);

  float warmth = noise(at * .09 + uTime * .05).x, gap = .035 + sq(molten) * (.3 + plate.y * .9);
  float open = mix(ramp(gap + pixel * .5, gap * .3, plate.x), min(gap * 2., 1.), ramp(.2, 1., pixel));
  float heat = open * (.16 + warmth * .42 + min(molten, 1.) * .55 + grain.z * .2 + uBeat * .03);
  heat += (1. - open) * halo(plate.x - gap, .11) * (.05 + warmth * .14 + molten * .3) * (.5 + grain.w);
  surface.normal = normalize(vec3(grain.z - .5, 1.3, grain.w - .5));
  surface.color = vec3(.03, .028, .036) * (.5 + plate.y) * (1. - open);
  surface.gloss = .05;
  surface.glow = fire(heat * (1. - uDanger * .4));
}`;

export function addLava(kit: Kit): void {
  kit.mesh(new CircleGeometry(2500, 24).rotateX(-Math.PI / 2), kit.lit({ vertex: SHAPE, fragment: PAINT }));
}
