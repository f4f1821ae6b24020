import { BoxGeometry, ConeGeometry, IcosahedronGeometry, SphereGeometry, TorusGeometry } from 'three';
import { ClearedCubes } from '../kit/cleared-cubes.ts';
import type { Kit } from '../kit/kit.ts';
import { glslPoint, lathe } from '../kit/layout.ts';
import { Parts } from '../kit/parts.ts';
import { RULED } from '../kit/shaders.ts';
import { GILD, ORRERY } from './sun.ts';

const RING_RADII = [17.5, 15, 12.8];
/** The orrery faces the resting eye. */
const FACING = -0.42;

/** A part's glow says what it is: 0 is stone, 1 is fixed gold, and 2, 3 and 4 are the rings from the outside in. */
const STONE = { color: '#000' };
const goldOf = (part: number) => ({ color: '#fff', glow: part });

/** The rings swing on their pivots, and a combo draws out their rays. A quad tumbles them, and a perfect clear lays them all flat around the sun. */
const ORRERY_SHAPE = /* glsl */ `
in vec4 aFinish;
out float vPart;

vec3 swung(vec3 point, float ring) {
  float way = mod(ring, 2.) * 2. - 1.;
  point = turned(point, vec3(0., 0., 1.), way * (uTime * .05 * (1. + ring) + uSteer * .15));
  float tilt = ring * .36 * (1. + .25 * sin(uTime * .2 + ring * 2.)) * (1. - uTransformed);
  float pivot = ring * 1.9 + uTime * .03 * ring;
  return turned(point, vec3(sin(pivot), cos(pivot), 0.), tilt + way * uQuads * TAU / 2.);
}

void shape(inout vec3 point, inout vec3 direction) {
  vPart = aFinish.a;
  if (vPart < 2.) return;
  float radius = max(length(point.xy), 1.);
  point.xy *= 1. + max(radius - ${RING_RADII[0]}, 0.) / radius * uCombo * 3.;
  point = swung(point, vPart - 2.);
  direction = swung(direction, vPart - 2.);
}`;

const ORRERY_PAINT = /* glsl */ `${RULED}${GILD}
in float vPart;

void paint(inout Surface surface) {
  float turn = atan(vLocal.x, vLocal.y) / TAU, ring = step(1.5, vPart);
  float engraved = ring * ruled(turn * 36., .12);
  float course = ruled(vLocal.y / 2.2, .06);
  surface.color = vec3(.14, .095, .085) * (.7 + .6 * noise(vLocal.xy * vec2(.6, 1.5)).x) * (1. - course * .6);
  surface.normal = normalize(surface.normal + (noise(vLocal.xy * .3).xyz - .5) * .35 * ring);
  // The rings are dark, to stand out against the corona, and only their marks are gold.
  gild(surface, min(vPart, 1.) * mix(1., .06 + engraved * .6, ring));
  surface.color *= 1. - ring * .6;
  surface.glow += GOLD * engraved * (swell(uSinceQuad, .2, 3.) * 4. + uCombo * 1.5 + uTransformed * 3.);
  surface.fog = .4 - ring * .3;
}`;

/** A cleared cube flies to the orrery, and circles the sun there as a small planet. */
const PLANET_SHAPE = /* glsl */ `
in vec4 aOrigin, aSeed;
in vec3 aTint;
out vec3 vGlow;
const float FLIGHT_SECONDS = 2.4;

void shape(inout vec3 point, inout vec3 direction) {
  float age = aOrigin.w, flown = ramp(0., FLIGHT_SECONDS * (.7 + aSeed.x * .6), age), orbit = floor(aSeed.y * 3.);
  float angle = aSeed.z * TAU + uTime * (.16 - orbit * .04);
  vec3 around = turned(vec3(cos(angle), sin(angle), 0.) * (22.5 + orbit * 1.6), vec3(.94, .34, 0.), .35);
  vec3 goal = ${glslPoint(ORRERY)} + turned(around, vec3(0., 1., 0.), ${FACING});
  point *= mix(.45, .3 + sq(aSeed.w) * .45, flown) * ramp(0., .4, age);
  point += mix(aOrigin.xyz, goal, flown) + vec3(50., 20. * aSeed.w, 0.) * flown * (1. - flown);
  vGlow = aTint * (1. + 2. * swell(age, .3, FLIGHT_SECONDS * 1.6));
}`;

const PLANET_PAINT = /* glsl */ `${GILD}
in vec3 vGlow;

void paint(inout Surface surface) {
  surface.color = vGlow * .4;
  surface.glow = vGlow;
  gild(surface, ramp(.5, .9, grazing(surface.normal)));
}`;

function addRings(kit: Kit, parts: Parts): void {
  for (const [index, radius] of RING_RADII.entries()) {
    const gold = goldOf(index + 2);
    const inner = radius - 1.7 + index * 0.35;
    const section: [number, number][] = [
      [inner, -0.3],
      [inner + 0.3, -0.6],
      [radius - 0.3, -0.6],
      [radius, 0],
      [radius - 0.3, 0.6],
      [inner + 0.3, 0.6],
      [inner, -0.3],
    ];
    parts.add(lathe(section, kit.segments(72)).rotateX(Math.PI / 2), gold);
    if (index === 0) continue;
    for (const side of [-1, 1])
      parts.add(new SphereGeometry(1.05, 10, 7).translate(side * (radius - 0.5), 0, 0), gold);
  }
  for (let ray = 0; ray < 36; ray++) {
    const length = ray % 3 ? 1.8 : 4.2;
    const spike = new ConeGeometry(0.55, length, 4).translate(0, RING_RADII[0] + length / 2 - 0.2, 0);
    parts.add(spike.rotateZ((ray / 36) * Math.PI * 2), goldOf(2));
  }
}

/** A stepped temple, whose horns hold the rings. */
function addTemple(parts: Parts): void {
  const [HORN_ARC, HORN_RADIUS, LEVELS, LEVEL_HEIGHT] = [2, 22.6, 5, 3];
  const ground = -ORRERY.y - 1;
  for (let level = 0; level < LEVELS; level++) {
    const [y, width] = [ground + level * LEVEL_HEIGHT, 30 - level * 5.6];
    parts.box({ x: 0, y, z: 0 }, [width, 2.7, width * 0.7], STONE);
    parts.box({ x: 0, y: y + 2.7, z: 0 }, [width + 0.5, 0.3, width * 0.7 + 0.5], goldOf(1));
    parts.add(new BoxGeometry(1.3, 1.9, width * 0.7 + 0.2).translate(0, y + 1.1, 0), goldOf(1));
  }
  const horns = new TorusGeometry(HORN_RADIUS, 0.8, 5, 24, HORN_ARC);
  parts.add(horns.rotateZ(-Math.PI / 2 - HORN_ARC / 2), goldOf(1));
  // A post joins the roof to the horns.
  const roof = ground + LEVELS * LEVEL_HEIGHT;
  parts.box({ x: 0, y: roof, z: 0 }, [2.4, -HORN_RADIUS - roof, 2.4], goldOf(1));
  for (const side of [-1, 1])
    parts.add(
      new SphereGeometry(1.4, 10, 7).translate(0, -HORN_RADIUS, 0).rotateZ((side * HORN_ARC) / 2),
      goldOf(1),
    );
}

export function addOrrery(kit: Kit): ClearedCubes {
  const parts = new Parts();
  addRings(kit, parts);
  addTemple(parts);
  const orrery = kit.mesh(parts.merged(), kit.lit({ vertex: ORRERY_SHAPE, fragment: ORRERY_PAINT }), {
    shadow: true,
  });
  orrery.position.copy(ORRERY);
  orrery.rotation.y = FACING;
  const planet = kit.lit({ vertex: PLANET_SHAPE, fragment: PLANET_PAINT });
  return new ClearedCubes(kit, new IcosahedronGeometry(1, kit.detail < 0.5 ? 0 : 1), planet, kit.count(150));
}
