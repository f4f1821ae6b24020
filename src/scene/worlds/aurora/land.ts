import { MathUtils } from 'three';
import type { Kit } from '../kit/kit.ts';
import { createTerrain, ridges } from '../kit/terrain.ts';

const PEAKS = [
  { x: -205, z: -490, radius: 165, height: 148 },
  { x: -390, z: -430, radius: 170, height: 85 },
  { x: -70, z: -620, radius: 170, height: 80 },
  { x: 190, z: -620, radius: 180, height: 62 },
  { x: 390, z: -500, radius: 170, height: 58 },
  { x: 520, z: -170, radius: 230, height: 130 },
  { x: -540, z: -110, radius: 230, height: 125 },
];

/** The low, wooded spits and islands of the lake. */
export const BANKS = [
  { x: -58, z: -50, radius: 32, height: 5 },
  { x: -112, z: -150, radius: 62, height: 10 },
  { x: 150, z: -170, radius: 55, height: 9 },
  { x: -125, z: -25, radius: 48, height: 9 },
  { x: 125, z: -20, radius: 42, height: 8 },
];

export const CABIN = { x: -38, z: -46 };
export const FIRELIGHT = /* glsl */ 'const vec3 FIRELIGHT = vec3(1., .42, .08);';

/** The height of the tallest of these hills at a place. `profile` takes 0 at a hill's foot, and 1 at its top. */
function tallest(hills: typeof PEAKS, x: number, z: number, profile: (nearness: number) => number): number {
  let height = 0;
  for (const hill of hills) {
    const nearness = 1 - Math.sqrt((x - hill.x) ** 2 + (z - hill.z) ** 2) / hill.radius;
    if (nearness > 0) height = Math.max(height, hill.height * profile(nearness));
  }
  return height;
}

const pointed = (nearness: number) => nearness ** 1.25;
const rounded = (nearness: number) => MathUtils.smoothstep(nearness, 0, 0.8);

export function heightAt(x: number, z: number): number {
  const out = Math.hypot(x, z);
  const range = MathUtils.smoothstep(out, 300, 640) * MathUtils.smootherstep(800 - out, 0, 120) * 52;
  const peak = tallest(PEAKS, x, z, pointed);
  const bank = tallest(BANKS, x, z, rounded);
  // Most places are open lake, and are spared the noise.
  const crags = range + peak > 0 ? ridges(x / 130, z / 130) : 0;
  const drifts = bank > 0 ? ridges(x / 30, z / 30) : 0;
  const mountain = Math.max(range * crags, peak * 0.72 + Math.min(peak, 55) * crags * 0.85);
  return mountain + bank * (0.6 + drifts * 0.6) - 0.6;
}

/** Snow lies wherever the rock is not too steep, and takes the colour of the lights above it and of the cabin's windows. */
const SNOW = /* glsl */ `${FIRELIGHT}
const vec2 PORCH = vec2(${CABIN.x + 1}., ${CABIN.z + 4}.);
const vec3 SNOW = vec3(.75, .8, .92), ROCK = vec3(.02, .03, .06);

void paint(inout Surface surface) {
  vec2 across = vec2(vWorld.x + vWorld.z * .6, vWorld.y * .55 + vWorld.z * .3);
  vec3 rough = noise(across * .11).xyz * .6 + noise(across.yx * .37 + across * .2).xyz * .4 - .5;
  float alpine = ramp(6., 26., vWorld.y);
  vec3 facet = normalize(cross(dFdx(vWorld), dFdy(vWorld)));
  surface.normal = normalize(surface.normal + (facet * .7 + rough * 1.1) * alpine + rough * .2);
  float snow = ramp(.5, .6, surface.normal.y + rough.y * .35);
  surface.color = mix(ROCK, SNOW * mix(.42, 1., alpine), snow);
  float fromLights = max(dot(surface.normal, vec3(-.6, .7, -.1)), 0.);
  surface.glow = surface.color * toLinear(uAccent) * sq(fromLights) * (.07 + uCombo * .1);
  surface.glow += surface.color * FIRELIGHT * sq(halo(distance(vWorld.xz, PORCH), 4.5)) * 1.6;
}`;

export function addLand(kit: Kit): void {
  const land = createTerrain({
    from: 46,
    to: 800,
    rings: kit.segments(92),
    spokes: kit.segments(216),
    heightAt,
  });
  kit.mesh(land, kit.lit({ fragment: SNOW }));
}
