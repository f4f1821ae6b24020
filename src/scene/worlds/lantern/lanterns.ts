import { DoubleSide } from 'three';
import { ClearedCubes } from '../kit/cleared-cubes.ts';
import type { Kit } from '../kit/kit.ts';
import { glslPoint, lathe } from '../kit/layout.ts';
import { PAGODA } from './places.ts';

const OUTLINE: [number, number][] = [
  [0.27, -0.6],
  [0.47, 0.2],
  [0.4, 0.52],
  [0, 0.66],
];

/**
 * Lanterns rise from the lake, and lean with the piece. Danger blows them low over the water, and a perfect
 * clear gathers them into a coloured spiral about the pagoda.
 */
const FLIGHT = /* glsl */ `
const vec3 PAGODA = ${glslPoint(PAGODA)}, AMBER = vec3(1., .3, .035), ROSE = vec3(1., .17, .05);

struct Lantern { vec3 point; float size; vec3 tint; };

// A lantern and its halo are in two meshes, which agree on it by its index.
Lantern lanternAt(int index, float farthest) {
  vec2 cell = vec2(index, index / 128);
  vec4 seed = random(cell), more = random(cell + 41.);
  float side = seed.x * 2. - 1., angle = side * (1.1 + .95 * sq(sq(side)));
  float radius = mix(24. + 70. * ramp(1.25, 1.55, abs(angle)), farthest, seed.y * sqrt(seed.y));
  float ceiling = 36. + radius * .55, risen = fract(seed.z + uTime * (.5 + seed.w * .5) / ceiling);
  vec3 point = vec3(sin(angle) * radius, 1. + risen * ceiling * (1. - .6 * uDanger), -cos(angle) * radius - 8.);
  point.x += sin(uTime * .3 + more.x * TAU) + risen * (uSteer * 5. - uDanger * 30.) + sin(uTime * 2.5 + more.y * TAU) * uDanger;

  float turn = risen * TAU * 2. + floor(more.z * 2.) * TAU / 2. - uTime * .4;
  vec3 spiral = PAGODA + vec3(sin(turn), 0., cos(turn)) * (19. + risen * 12.) + vec3(0., risen * 75., 0.) + more.xyw * 3.;
  float gathered = ramp(0., .6, uTransformed * 1.1 - more.x * .4) * step(more.w, .7);
  vec3 rainbow = toLinear(.6 + .4 * cos(TAU * (risen * 1.5 + vec3(0., .33, .67))));
  vec3 tint = mix(mix(AMBER, ROSE, sq(more.y)), rainbow, uTransformed);
  tint *= .9 + .1 * sin(uTime * 3. + more.z * 50.) + uStir * .3 + uCombo * .5;
  point = mix(point, spiral, gathered);
  // Above the well, a lantern would look like a cube of the new piece, so only far ones show there.
  float shown = max(ramp(.17, .27, abs(point.x) / max(36. - point.z, 1.)), ramp(-240., -300., point.z));
  return Lantern(point, (1.4 + more.w * .7) * shown * ramp(0., .04, risen) * ramp(1., .9, risen), tint);
}`;

const LANTERN_SHAPE = /* glsl */ `${FLIGHT}
in vec4 aSeed;
out vec3 vTint;

void shape(inout vec3 point, inout vec3 direction) {
  Lantern lantern = lanternAt(gl_InstanceID, 220.);
  float lean = sin(uTime * .7 + aSeed.x * TAU) * .1 - uSteer * .25 + uDanger * .6;
  point = turned(point * lantern.size, vec3(0., 0., 1.), lean) + lantern.point;
  vTint = lantern.tint;
}`;

/** The first `uNear` particles are the lanterns' haloes. The others are lanterns too far off to have a shape. */
const HALOES = /* glsl */ `${FLIGHT}
uniform int uNear;

Particle particle(vec4 seed) {
  bool near = gl_InstanceID < uNear;
  Lantern lantern = lanternAt(gl_InstanceID, near ? 220. : 520.);
  float fromEye = distance(lantern.point, cameraPosition);
  vec3 light = lantern.tint * (near ? .16 : 2.4 * ramp(170., 260., fromEye)) * (1. - .75 * uDim);
  return Particle(lantern.point, lantern.size * (near ? 2.4 : .42), light, vec3(0., lantern.size * .2, 0.));
}`;

/** A cleared cube drifts out behind its well, swells into a lantern of its own colour, and slowly turns amber. */
const RELEASED_SHAPE = /* glsl */ `
in vec4 aOrigin, aSeed;
in vec3 aTint;
out vec3 vTint;
const vec3 AMBER = vec3(1., .3, .035);

void shape(inout vec3 point, inout vec3 direction) {
  float age = aOrigin.w, drifted = 1. - exp(-age * (.5 + aSeed.x * .5)), risen = 1. - exp(-age * .16);
  float depth = 52. + aSeed.y * 60. + 50. * ramp(10., 90., age);
  vec3 goal = vec3(sign(aOrigin.x) * depth * (.24 + aSeed.z * .42), 6. + depth * risen * (.1 + aSeed.w * .38), 36. - depth);
  goal.xy += sin(uTime * vec2(.3, .4) + aSeed.xy * TAU) + vec2(uSteer * 2., -uDanger * goal.y * .5);
  float lean = sin(uTime * .7 + aSeed.x * TAU) * .12 - uSteer * .25;
  point = turned(point * mix(.9, 1.7, drifted) * ramp(0., .3, age), vec3(0., 0., 1.), lean);
  point += mix(aOrigin.xyz - vec3(0., 0., 2.), goal, drifted);
  vTint = mix(aTint, AMBER, ramp(8., 30., age) * .85) * (.9 + swell(age, .3, 5.) * .5);
}`;

/** The flame hangs in the lantern's mouth, so the paper is brightest at the bottom and darkest at its seams. */
const PAPER_PAINT = /* glsl */ `
in vec3 vTint;
const vec3 FLAME = vec3(1., .62, .22);

void paint(inout Surface surface) {
  float facing = 1. - grazing(surface.normal), flame = halo(vLocal.y + .42, .3) * facing * facing;
  float seams = 1. - .25 * ramp(.85, 1., cos(atan(vLocal.x, vLocal.z + 1e-5) * 6.));
  surface.color = vec3(0.);
  surface.glow = (vTint * (.3 + .9 * ramp(.7, -.5, vLocal.y)) * (.55 + .45 * facing) + FLAME * flame * (vTint.r + .15) * 1.3) * seams;
  surface.glow = gl_FrontFacing ? surface.glow * ramp(-.62, -.52, vLocal.y) : FLAME * 2.5;
  surface.fog = .5;
}`;

export function addLanterns(kit: Kit): ClearedCubes {
  const paper = (vertex: string) => kit.lit({ vertex, fragment: PAPER_PAINT, side: DoubleSide });
  const shape = () => lathe(OUTLINE, kit.segments(8));
  const near = kit.segments(180);
  kit.instances(shape(), paper(LANTERN_SHAPE), { count: near });
  kit.particles({
    count: near + kit.count(800),
    vertex: HALOES,
    uniforms: { uNear: { value: near } },
  });
  return new ClearedCubes(kit, shape(), paper(RELEASED_SHAPE), kit.count(140));
}
