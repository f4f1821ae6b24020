import { BoxGeometry, PlaneGeometry } from 'three';
import { ClearedCubes } from '../kit/cleared-cubes.ts';
import type { Kit } from '../kit/kit.ts';
import { FIRE } from './fire.ts';

/** Puffs of ash rise from the vent, swell, and lean over the wells. A quad blows them wide. */
const SMOKE_SHAPE = /* glsl */ `${FIRE}
in vec4 aSeed;
out vec2 vCorner;
out vec4 vPuff;

void main() {
  float age = fract(aSeed.x + uTime * .014), size = (15. + age * 70.) * (.75 + aSeed.w * .5) * (1. + eruption() * .35);
  vec3 centre = VENT + vec3(-sq(age) * 170., 6. + age * 175., -25.) + (aSeed.yzw - .5) * vec3(120., 30., 60.) * age;
  vec4 view = viewMatrix * vec4(centre, 1.);
  vCorner = position.xy;
  vPuff = vec4(aSeed.yz * 90., age, centre.y + position.y * size - VENT.y);
  gl_Position = projectionMatrix * (view + vec4(position.xy * size, 0., 0.));
}`;

const SMOKE_PAINT = /* glsl */ `${FIRE}
in vec2 vCorner;
in vec4 vPuff;
const vec3 ASH = vec3(.018, .015, .026);

float billows(vec2 at) {
  vec2 p = at * 2. + vPuff.xy + vec2(0., -uTime * .06);
  return 1.04 - dot(at, at) * 1.1 - noise(p).x * .5 - noise(p * 2.7).y * .22 - noise(p * 6.1).z * .08;
}

void main() {
  float thick = billows(vCorner), underside = ramp(-.05, .3, billows(vCorner + vec2(-.05, .16)) - thick);
  float cover = ramp(0., .16, thick) * ramp(0., .04, vPuff.z) * ramp(1., .65, vPuff.z) * .9;
  float heat = halo(vPuff.w, 38. + eruption() * 70.) * (.28 + underside * .5 + eruption() * .12) + underside * .11;
  gl_FragColor = vec4(graded(ASH + fire(heat)), 1.) * cover;
}`;

/** A third of the sparks are the vent's steady fountain, which a clear feeds and danger spreads. The rest are the bombs of a quad. */
const SPARKS = /* glsl */ `${FIRE}
const float GRAVITY = 42., FOUNTAIN_SECONDS = 3.6;

Particle particle(vec4 seed) {
  vec4 more = random(seed.zw * NOISE_SIZE);
  bool bomb = seed.w > .33;
  float age = bomb ? uSinceQuad - sq(more.x) * 1.6 : fract(seed.x + uTime * .2) * FOUNTAIN_SECONDS;
  float life = bomb ? 5. : FOUNTAIN_SECONDS, fed = swell(uSinceClear - 1.2, .5, 3.) * .35 + uCombo * .3;
  float speed = bomb ? 38. + seed.x * 80. : (28. + more.y * 48.) * (1. + fed);
  float spread = sq(seed.z) * (bomb ? 1.5 : .3 + uDanger * .9) + .02;
  vec3 launch = vec3(sin(seed.y * TAU) * spread, 1., cos(seed.y * TAU) * spread) * speed;
  age = clamp(age, 0., life);
  vec3 point = VENT + launch * age - vec3(0., 6. + GRAVITY * .5 * age * age, 0.);
  vec3 light = fire((bomb ? 1.05 : 1.25) - age / life * .55 + more.w * .1) * ramp(0., .1, age) * ramp(life, life * .7, age);
  return Particle(point, .6 + sq(sq(more.z)) * (bomb ? 2.6 : 1.), light, (launch - vec3(0., GRAVITY * age, 0.)) * (bomb ? .08 : .05));
}`;

/** Embers rise from the lava near the wells. The piece blows them aside, and a move fans them. */
const EMBERS = /* glsl */ `${FIRE}
Particle particle(vec4 seed) {
  float age = fract(seed.x + uTime * (.04 + seed.w * .05));
  vec3 curl = sin(vec3(1., 0., 1.3) * (age * 9. + seed.w * 40.)) * 1.6;
  vec3 point = vec3((seed.y - .5) * 170. + uSteer * age * 12., age * (8. + seed.w * 30.) - 2., -6. - seed.z * 90.) + curl;
  return Particle(point, .06 + seed.w * .07, fire(1.2 - age * .7 + uStir * .4) * swell(age, .1, 1.), vec3(uSteer * .2, .25 + uStir * .4, 0.));
}`;

/** Lava spouts from the fall's spring, tumbles down the cliff and splashes at its foot. The first few particles are its glare. */
const SPRAY = /* glsl */ `${FIRE}
const int GLARES = 4;
const float GRAVITY = 26.;

Particle particle(vec4 seed) {
  float dimmed = (1. - .75 * uDim) * (1. - .6 * uDanger);
  if (gl_InstanceID < GLARES) {
    vec3 place = (gl_InstanceID % 2 == 0 ? SPRING : PLUNGE) + vec3(2., 1., 5.);
    return Particle(place, 3. + float(gl_InstanceID) * 2., fire(.7) * .3 * dimmed, vec3(0.));
  }
  vec4 more = random(seed.zw * NOISE_SIZE);
  float age = fract(seed.x + uTime * .55), seconds = age * 1.4;
  bool splash = seed.w > .5, tumbling = seed.w < .25;
  vec3 start = splash ? PLUNGE : mix(SPRING, PLUNGE + vec3(-1., 0., 3.), tumbling ? more.x * .8 : 0.) + vec3(0., 0., 2.);
  vec3 launch = vec3((seed.y - .5) * (splash ? 13. : 6.) + 1., tumbling ? 0. : 5. + seed.z * 13., more.y * 6.);
  vec3 point = start + launch * seconds - vec3(0., GRAVITY * .5 * sq(seconds), 0.);
  vec3 light = fire(1.25 - age * .6) * swell(age, .08, 1.) * dimmed;
  return Particle(point, .16 + sq(more.z) * .4, light, (launch - vec3(0., GRAVITY * seconds, 0.)) * .04);
}`;

/** A cleared cube flies to the volcano as a boulder of its own colour, and falls into the crater. */
const OFFERING_SHAPE = /* glsl */ `${FIRE}
in vec4 aOrigin, aSeed;
in vec3 aTint;
out vec3 vGlow;

void shape(inout vec3 point, inout vec3 direction) {
  float flown = min(aOrigin.w / (1.7 + aSeed.x * 1.1), 1.), far = flown * sq(flown);
  vec3 arc = vec3(sign(aOrigin.x) * (8. + aSeed.y * 14.) + 8., 6. + aSeed.z * 14., 0.) * sin(flown * TAU * .5);
  float size = (.7 + far * 5.) * ramp(0., .1, flown) * ramp(1., .95, flown);
  point = turned(point * size, normalize(aSeed.xyz - .49), flown * 9.) + mix(aOrigin.xyz, VENT, far) + arc * (1. + far * 3.);
  vGlow = aTint;
}`;

const OFFERING_PAINT = /* glsl */ `
in vec3 vGlow;

void paint(inout Surface surface) {
  surface.color = vGlow * .3;
  surface.glow = vGlow * (.3 + 3. * halo(noise(vLocal.xy * 3. + vLocal.z * 2.).x - .5, .08));
}`;

export function addEruption(kit: Kit): ClearedCubes {
  const smoke = kit.unlit({ vertex: SMOKE_SHAPE, fragment: SMOKE_PAINT });
  kit.instances(new PlaneGeometry(2, 2), smoke, { count: kit.segments(46), order: -1 });
  kit.particles({ count: kit.count(1800 * Math.sqrt(kit.detail)), vertex: SPARKS });
  kit.particles({ count: kit.count(590 * Math.sqrt(kit.detail)), vertex: SPRAY });
  kit.particles({ count: kit.count(700 * kit.detail), vertex: EMBERS });
  const offering = kit.lit({ vertex: OFFERING_SHAPE, fragment: OFFERING_PAINT, flatShading: true });
  return new ClearedCubes(kit, new BoxGeometry(), offering, 80);
}
