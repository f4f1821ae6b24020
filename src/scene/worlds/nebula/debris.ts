import { IcosahedronGeometry, OctahedronGeometry } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { ClearedCubes } from '../kit/cleared-cubes.ts';
import type { Kit } from '../kit/kit.ts';
import { ORBIT, placeAtPlanet } from './orbit.ts';

/** Only the arc of the ring that passes the wells is filled. What leaves one end of it shrinks, and enters at the other. */
const NEAR_ARC = /* glsl */ `${ORBIT}
const float ARC_MIDDLE = -.62, ARC_LENGTH = 1.5, ORBIT_SPEED = 2.2;

// A place in the planet's space, and in w how near the middle of the arc it is.
vec4 inOrbit(float radius, float start, float height) {
  float share = fract(start + uTime * ORBIT_SPEED / radius / ARC_LENGTH);
  float angle = ARC_MIDDLE + (.5 - share) * ARC_LENGTH;
  height += ringWave(radius) * 7.;
  return vec4(sin(angle) * radius, height, cos(angle) * radius, ramp(.5, .42, abs(share - .5)));
}`;

/** Rocks ride the ring, and danger shakes them out of its plane. */
const ROCK_SHAPE = /* glsl */ `${NEAR_ARC}
in vec4 aSeed;
out float vOre;

void shape(inout vec3 point, inout vec3 direction) {
  vec4 more = random(aSeed.xy * NOISE_SIZE);
  float lumps = noise(point.xy * 1.4 + point.z * .9 + aSeed.zw * 90.).x;
  vec4 orbit = inOrbit(mix(120., 315., sqrt(aSeed.x)), aSeed.y, (aSeed.z - .5) * (7. + uDanger * 22.));
  float size = mix(.45, 4.2, pow(aSeed.w, 7.));
  point *= (.65 + lumps * .7) * (.7 + .5 * more.xyz) * size * orbit.w;
  point = turned(point, normalize(more.xyz - .49), uTime * .25 / size + more.w * TAU) + orbit.xyz;
  vOre = step(.86, more.w);
}`;

const ROCK_PAINT = /* glsl */ `
in float vOre;

void paint(inout Surface surface) {
  surface.color = vec3(.2, .16, .26);
  surface.gloss = .25;
  surface.glow = toLinear(uAccent2) * sq(sq(grazing(surface.normal))) * .12 + toLinear(uAccent) * vOre * (.25 + uBeat * .3) * grazing(surface.normal);
}`;

const GLITTER = /* glsl */ `${NEAR_ARC}
Particle particle(vec4 seed) {
  float radius = mix(RING_INNER, RING_OUTER, sqrt(seed.x));
  vec4 orbit = inOrbit(radius, seed.y, (seed.z - .5) * 9.);
  float glint = pow(.5 + .5 * sin(uTime * (1. + seed.w * 3.) + seed.w * 90.), 6.);
  vec3 tint = mix(toLinear(mix(uAccent, uAccent2, seed.w)) + .25, spectrum(seed.w), uTransformed);
  float power = .35 + glint * (2.5 + uStir * 4.) + ringWave(radius) * 6.;
  return Particle(orbit.xyz, .16 + .3 * sq(seed.w), tint * power * orbit.w, vec3(0.));
}`;

/** A cleared cube flies to the ring's widest gaps, grows into a gem, and orbits there for good. */
const GEM_SHAPE = /* glsl */ `${ORBIT}
in vec4 aOrigin, aSeed;
in vec3 aTint;
out vec3 vGlow;
const float FLIGHT_SECONDS = 2.6;

void shape(inout vec3 point, inout vec3 direction) {
  float age = aOrigin.w, flown = ramp(0., FLIGHT_SECONDS * (.7 + aSeed.x * .6), age);
  float radius = (aSeed.y < .45 ? 150. : 222.) + (aSeed.z - .5) * 12.;
  float angle = -.35 - aSeed.x * .5 - age * (.02 + aSeed.w * .05);
  vec3 east = normalize(cross(RING_AXIS, vec3(0., 0., 1.))), south = cross(east, RING_AXIS);
  vec3 goal = PLANET_CENTRE + (east * sin(angle) + south * cos(angle)) * radius + RING_AXIS * (2. + ringWave(radius) * 7.);
  vec3 swerve = vec3(sign(aOrigin.x) * (30. + aSeed.w * 25.), 10. + aSeed.z * 22., 0.) * 4. * flown * (1. - flown);
  float size = mix(.45, 1.7, flown) * ramp(0., .4, age);
  point = turned(point * size, normalize(aSeed.xyz - .49), uTime * 1.5) + mix(aOrigin.xyz, goal, flown) + swerve;
  vGlow = aTint * (1. + 2. * swell(age, .3, FLIGHT_SECONDS * 1.5));
}`;

const GEM_PAINT = /* glsl */ `
in vec3 vGlow;

void paint(inout Surface surface) {
  surface.color = vGlow * .4;
  surface.gloss = .7;
  surface.glow = vGlow * (.5 + 1.2 * sq(grazing(surface.normal)));
}`;

export function addDebris(kit: Kit): ClearedCubes {
  const rock = kit.lit({ vertex: ROCK_SHAPE, fragment: ROCK_PAINT, flatShading: true });
  const rockGeometry = mergeVertices(
    new IcosahedronGeometry(1, kit.detail < 0.5 ? 0 : 1).deleteAttribute('uv'),
  );
  placeAtPlanet(kit.instances(rockGeometry, rock, { count: kit.count(520), faint: true }));
  placeAtPlanet(kit.particles({ count: kit.count(3500 * kit.detail), vertex: GLITTER, faint: true }));
  const gem = kit.lit({ vertex: GEM_SHAPE, fragment: GEM_PAINT, flatShading: true });
  return new ClearedCubes(kit, new OctahedronGeometry(1), gem, 600, { faint: true });
}
