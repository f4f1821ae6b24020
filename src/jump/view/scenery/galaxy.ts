import { CircleGeometry, MathUtils } from 'three';
import type { Kit } from '../../../scene/worlds/kit/kit.ts';
import { atBearing } from '../../../scene/worlds/kit/layout.ts';
import { AIR } from './air.ts';

const RADIUS = 520;
const STARS = 2600;
/** One of them lies behind the field, which is all that a phone shows. */
const COMPANIONS = [
  { bearing: -25, y: -60, size: 0.45, roll: -0.6 },
  { bearing: -5, y: 430, size: 0.4, roll: 0.3 },
  { bearing: -62, y: 120, size: 0.7, roll: 0.5 },
];

/** The angle of an arm at a share of the galaxy's radius. */
const ARMS = /* glsl */ `${AIR}
const vec3 CORE = vec3(1., .68, .38), YOUNG = vec3(.16, .36, 1.), GAS = vec3(1., .14, .5);
float armAngle(float radius) { return log(radius + .06) * 3.2 + uTime * .02; }`;

const DISC_VERTEX = /* glsl */ `
out vec2 vPoint;
void main() {
  vPoint = position.xy;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.);
}`;

const DISC_FRAGMENT = /* glsl */ `${ARMS}
in vec2 vPoint;

void main() {
  float radius = length(vPoint), wound = armAngle(radius);
  vec2 unwound = mat2(cos(wound), -sin(wound), sin(wound), cos(wound)) * vPoint;
  vec4 lumps = noise(unwound * 7. + 30.) * .55 + noise(vPoint * 34.) * .45;
  float arm = sq(sq(unwound.x / (radius + 1e-3) + (lumps.x - .5) * .25));
  float lane = halo(unwound.y * sign(unwound.x) / (radius + 1e-3) - .3 + lumps.w * .3, .1) * ramp(.04, .15, radius);
  vec3 light = mix(CORE, YOUNG, ramp(.05, .45, radius)) * (.1 + arm * (.25 + lumps.y)) * sq(ramp(1., 0., radius));
  light += GAS * arm * ramp(.55, .8, lumps.z) * ramp(.9, .3, radius) * .6;
  light = light * (1. - .85 * lane) + CORE * 2.4 * halo(radius, .035) * ramp(.7, .1, radius);
  gl_FragColor = vec4(graded(light) * (1. + .5 * uRush) * uPresence, 0.);
}`;

/** Stars along the arms and above and below them, which give the disc its thickness. */
const STAR = /* glsl */ `${ARMS}
Particle particle(vec4 seed) {
  float radius = .03 + seed.x * .95, stray = seed.y * 2. - 1.;
  float angle = armAngle(radius) + step(.5, seed.z) * TAU / 2. + stray * stray * stray * 1.2;
  vec3 point = vec3(vec2(cos(angle), sin(angle)) * radius, (fract(seed.z * 17.) - .5) * .1 * (1.2 - radius));
  vec3 light = mix(CORE, YOUNG + .35, ramp(.1, .4, radius)) * (.5 + 3. * sq(sq(seed.w))) * (1.1 - radius);
  return Particle(point, 1.6 + 2.4 * sq(seed.w), light * uPresence * step(fract(seed.w * 31.), uDetail), vec3(0.));
}`;

/** A great spiral on one side, and smaller ones around the sky. */
export function addGalaxy(kit: Kit): void {
  const disc = kit.unlit({ vertex: DISC_VERTEX, fragment: DISC_FRAGMENT });
  const geometry = new CircleGeometry(1, 24);
  for (const part of [
    kit.mesh(geometry, disc, { order: -1 }),
    kit.particles({ count: STARS, vertex: STAR }),
  ]) {
    part.position.copy(atBearing(22, 1100).setY(110));
    part.rotation.set(-1, -0.25, 0.5, 'ZYX');
    part.scale.setScalar(RADIUS);
  }
  for (const { bearing, y, size, roll } of COMPANIONS) {
    const companion = kit.mesh(geometry, disc, { order: -1 });
    companion.position.copy(atBearing(bearing, 1500).setY(y));
    companion.rotation.set(-0.8, -MathUtils.degToRad(bearing), roll, 'YZX');
    companion.scale.setScalar(RADIUS * size);
  }
}
