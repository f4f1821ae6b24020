import type { Kit } from './kit.ts';
import { floorDisc } from './layout.ts';

/** GLSL for the water and what floats on it. */
export const DROP_WAVE = /* glsl */ `
// A drop sends a ring of waves out from the well. This is its strength at a place, from 0 to 1.
float dropWave(vec2 place) {
  const float START = 6., SPEED = 30., SECONDS = 1.8;
  return halo(length(place) - START - uSinceDrop * SPEED, 2.) * swell(uSinceDrop, .06, SECONDS);
}`;

/** A move draws rings under the piece, a drop sends a wave outward, and danger makes the water choppy. */
const WATER_PAINT = /* glsl */ `${DROP_WAVE}
void paint(inout Surface surface) {
  vec2 place = vWorld.xz;
  float away = distance(vWorld, cameraPosition), radius = length(place);
  vec2 slope = noise(place * vec2(.16, .6) + vec2(uTime * .1, uTime * .3)).xy - .5;
  slope += (noise(place * vec2(.55, 1.7) - uTime * vec2(.2, .5)).zw - .5) * ramp(190., 30., away) * .7;
  slope *= 1. + uDanger * 4.;

  float fromPiece = distance(place, vec2(uSteer * 7., 0.));
  float rings = sin(fromPiece * 3. - uTime * 5.) * ramp(26., 4., fromPiece) * (.06 + uStir);
  float wave = dropWave(place) * sin(radius * 2.2 - uSinceDrop * 40.);
  slope += place / (radius + 1.) * (rings * .8 + wave * 5.);

  float fresnel = mix(.3, .86, sq(grazing(surface.normal)));
  surface.glow = mirrored(vWorld, slope * vec2(.003, .006) * (.2 + halo(away, 90.))) * fresnel * WATER_TINT;
  surface.glow += toLinear(uAccent) * (sq(max(wave, 0.)) * .4 + sq(sq(max(rings, 0.))) * .16);
  surface.normal = normalize(vec3(slope.x * .12, 1., slope.y * .12));
  surface.color = vec3(.012, .014, .022);
  surface.gloss = 0.;
  // The mirror's picture is already graded and fogged.
  surface.fog = -1.;
}`;

/** Adds still water at y = 0, which mirrors the world in a linear tint. */
export function addWater(kit: Kit, tint: [number, number, number]): void {
  const fragment = `const vec3 WATER_TINT = vec3(${tint});${WATER_PAINT}`;
  kit.mesh(floorDisc(5, 12), kit.lit({ fragment }), { mirror: true });
}
