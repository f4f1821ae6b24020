import { PlaneGeometry, Vector3 } from 'three';
import type { Kit } from '../kit/kit.ts';
import { glslPoint } from '../kit/layout.ts';
import { RULED } from '../kit/shaders.ts';
import { DROP_WAVE } from '../kit/water.ts';

export const ROOF = { halfWidth: 78, back: -24, front: 100 };
/** The middle of the neon umbrella. */
export const UMBRELLA = new Vector3(-25.5, 11, -17);

/** GLSL for the light that the umbrella sheds on a point. */
export const UMBRELLA_LIGHT = /* glsl */ `
vec3 umbrellaLight(vec3 world) { return toLinear(uAccent2) * sq(halo(distance(world, ${glslPoint(UMBRELLA)}), 11.)); }`;

/** Puddles lie on wet slabs. Rain rings them, harder in danger. A move stirs them, and a drop sends a wave across. */
const ROOF_PAINT = /* glsl */ `${RULED}${DROP_WAVE}${UMBRELLA_LIGHT}
// One drop falls in each cell. This is the slope of its rings in xy, and their height in z.
vec3 rainRings(vec2 cells) {
  vec4 drop = random(cells);
  vec2 away = fract(cells) - .35 - drop.xy * .3;
  float age = fract(uTime * (.6 + drop.w * .4) + drop.z), behind = length(away) - age * .33;
  float wave = cos(behind * 70.) * ramp(.1, 0., abs(behind + .02)) * (1. - age);
  return vec3(away / (length(away) + .01), 1.) * wave;
}

void paint(inout Surface surface) {
  vec2 place = vWorld.xz;
  vec4 pools = noise(place * .13 + 7.), grit = noise(place * 2.6);
  float puddle = ramp(.36, .46, pools.x + (grit.x - .5) * .1 + halo(length(place), 9.) * .4 + uDanger * .3);
  float near = ramp(95., 35., distance(vWorld, cameraPosition));
  vec3 rings = (rainRings(place * .22) + rainRings(place * .31 + 9.5)) * near * (1. + uDanger * 1.5 - uTransformed);
  vec2 fromPiece = place - vec2(uSteer * 7., 0.);
  float stirred = sin(length(fromPiece) * 3. - uTime * 6.) * ramp(22., 5., length(fromPiece)) * uStir;
  float wave = dropWave(place) * sin(length(place) * 2.2 - uSinceDrop * 40.);
  vec2 slope = rings.xy * puddle + place / (length(place) + 1.) * (stirred + wave * 3.) + (grit.yz - .5) * mix(3., .15, puddle);

  float slab = 1. - max(ruled(place.x / 5. + .5, .025), ruled(place.y / 5., .035)) * (1. - puddle * .7);
  surface.color = vec3(.05, .055, .075) * (1. - puddle * .7) * (.6 + grit.w * .8) * slab;
  surface.normal = normalize(vec3(slope.x * .1, 1., slope.y * .1));
  surface.gloss = .7;
  surface.glow = mirrored(vWorld, slope * vec2(.004, .012)) * mix(.26, .85, puddle) * slab;
  vec3 neon = toLinear(uAccent) * .2 + umbrellaLight(vWorld);
  surface.glow += graded(neon * (max(rings.z, 0.) * puddle + .025) + toLinear(uAccent) * (sq(max(wave, 0.)) * .5 + sq(max(stirred, 0.)) * .12));
  // The mirror's picture is already graded and fogged.
  surface.fog = -1.;
}`;

export function addRoof(kit: Kit): void {
  const { halfWidth, back, front } = ROOF;
  const slab = new PlaneGeometry(halfWidth * 2, front - back, 4, 4)
    .rotateX(-Math.PI / 2)
    .translate(0, 0, (front + back) / 2);
  kit.mesh(slab, kit.lit({ fragment: ROOF_PAINT }), { mirror: true });
}
