import { BoxGeometry, CircleGeometry } from 'three';
import { ClearedCubes } from '../kit/cleared-cubes.ts';
import type { Kit } from '../kit/kit.ts';
import { PAINT_GLOW } from '../kit/shaders.ts';
import { DRIVE, NEON_LINE } from './drive.ts';

/** The lane under the piece lights up, a drop sends a ring over the road, and danger paints it with chevrons. */
const ROAD = /* glsl */ `${DRIVE}${NEON_LINE}
const float LANE = 10., GRID = 8.;

void paint(inout Surface surface) {
  vec2 at = vec2(vWorld.x, vWorld.z - travelled()), pixel = fwidth(vWorld.xz);
  float side = abs(at.x), road = step(side, ROAD_EDGE);
  vec2 cell = (fract(at / GRID + .5) - .5) * GRID;
  float grid = neonLine(cell.x, .1, pixel.x) + neonLine(cell.y, .14, pixel.y) + halo(min(abs(cell.x), abs(cell.y)), .5) * .05;
  grid = mix(grid, .04, ramp(2., 8., pixel.y));
  float dashes = neonLine(mod(side, LANE) - LANE * .5, .16, pixel.x) * ramp(.2, .3, abs(fract(at.y / 16.) - .5)) * step(side, ROAD_EDGE - 1.);
  float kerb = neonLine(side - ROAD_EDGE, .16, pixel.x) * 3. + halo(side - ROAD_EDGE, .8) * .1;
  float ring = halo(length(vWorld.xz) - 6. - uSinceDrop * 50., .7) * ramp(.8, .1, uSinceDrop);
  float lane = ramp(3., 1., abs(at.x - uSteer * 20.)) * uStir * halo(vWorld.z, 40.);
  float chevrons = ramp(.22, .28, abs(fract((at.y - side) / 64.) - .5)) * ramp(16., 16.3, side) * road * uDanger;

  vec3 cool = coolNeon(vWorld.z);
  vec3 lines = cool * (kerb + ring * 1.5 + lane * .3) + vec3(1., .6, .8) * dashes + vec3(.7, .01, .01) * chevrons;
  lines += mix(hotNeon(), cool, clearWave(vWorld.z)) * grid * (1. - road) * (1.5 + uBeat * .4 + uCombo * 1.5);
  vec2 wet = noise(at * vec2(.25, .4)).xy - .5;
  float grazed = sq(sq(grazing(surface.normal)));
  surface.color = vec3(.014, .008, .03);
  surface.gloss = .12;
  surface.fog = .6;
  // A wet road smears what it mirrors up and down.
  vec2 ripple = wet * vec2(.002, .012), smear = vec2(0., .004);
  vec3 mirror = mirrored(vWorld, ripple) + mirrored(vWorld, ripple + smear) + mirrored(vWorld, ripple - smear);
  surface.glow = lines + mirror / 3. * mix(vec3(.13, .05, .2), vec3(.8, .6, .8), grazed) * (1. + wet.y * .7);
}`;

/** The lamps of other traffic, and streaks of wind that lengthen with the level. A quad fills the air with those. */
const STREAKS = /* glsl */ `${DRIVE}
const float TRAFFIC_SHARE = .1;

Particle traffic(vec4 seed) {
  float z = passing(seed.y + uTime * .1 * seed.z, 420.) + 40.;
  vec3 point = vec3(sign(seed.z - .5) * (ROAD_EDGE + 1. + seed.w * 4.), .4, z);
  vec3 lamp = point.x < 0. ? vec3(3., 2.2, 1.2) : vec3(4., .5, .1);
  return Particle(point, .22, lamp * ramp(-380., -250., z) * ramp(15., -5., z), vec3(0., 0., 7.));
}

Particle particle(vec4 seed) {
  if (seed.x < TRAFFIC_SHARE) return traffic(seed);
  float z = passing(seed.x + uTime * .2, 260.), rush = swell(uSinceQuad, .2, 2.5) + uTransformed * .5;
  float angle = seed.y * TAU * .5, radius = 27. + seed.z * 55.;
  float shown = ramp(0., .1, .1 + uEnergy * .4 + rush - seed.w) * ramp(-264., -150., z) * ramp(-4., -20., z);
  vec3 tint = seed.z < .5 ? coolNeon(z) : hotNeon();
  return Particle(vec3(cos(angle) * radius, sin(angle) * radius * .7, z), .13, (tint * 2. + .4) * shown, vec3(0., 0., 2.5 + uEnergy * 5. + rush * 12.));
}`;

/** A cleared cube drops into a lane, stretches into a trail of its own colour, and laps the road for ten minutes. */
const TRAIL_SHAPE = /* glsl */ `
in vec4 aOrigin, aSeed;
in vec3 aTint;
out vec3 vGlow;
const float LAP = 520.;

void shape(inout vec3 point, inout vec3 direction) {
  float age = aOrigin.w, merged = ramp(0., .9, age);
  float driven = (age - 1. + exp(-age)) * (35. + aSeed.y * 45.);
  float z = 45. - mod(driven + 45., LAP), lane = sign(aOrigin.x) * (11. + sq(aSeed.x) * 48.);
  vec3 size = mix(vec3(.7), vec3(.22, .3, 12. + aSeed.z * 16.), ramp(.5, 1.4, age)) * ramp(0., .2, age) * ramp(600., 595., age) * ramp(45. - LAP, 140. - LAP, z);
  vGlow = aTint * (2.2 - point.z * 4.2);
  point = point * size + vec3(mix(aOrigin.xy, vec2(lane, .2), merged), z);
}`;

export function addRoad(kit: Kit): ClearedCubes {
  kit.mesh(new CircleGeometry(3000, 24).rotateX(-Math.PI / 2), kit.lit({ fragment: ROAD }), { mirror: true });
  kit.particles({ count: kit.count(420), vertex: STREAKS, faint: true });
  const trail = kit.lit({ vertex: TRAIL_SHAPE, fragment: PAINT_GLOW });
  return new ClearedCubes(kit, new BoxGeometry(), trail, kit.count(120));
}
