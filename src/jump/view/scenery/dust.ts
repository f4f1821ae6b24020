import type { Particles } from '../../../scene/materials/particles.ts';
import { LAYER, ORDER } from '../../../scene/render/layers.ts';
import type { Kit } from '../../../scene/worlds/kit/kit.ts';
import { AIR } from './air.ts';

export const DUST_COUNT = 600;

/** Specks that pass close by. They are rain in the storm, and a boost draws them out into streaks. */
const SPECK = /* glsl */ `${AIR}
const vec3 BOX = vec3(120., 60., 60.), RAIN = vec3(-9., -42., 0.);

Particle particle(vec4 seed) {
  float raining = ramp(.5, 1., inZone(STORM));
  vec3 moved = (raining > 0. ? RAIN : vec3(.3, -.2, 0.)) * uTime - vec3(0., uClimb, 0.);
  vec3 within = fract(seed.xyz + moved / BOX) - .5;
  vec3 streak = RAIN * .022 * raining + vec3(0., -3.5 * uRush, 0.);
  vec3 light = (uSun * .5 + .2) * (.25 + seed.w + uRush) * ramp(.5, .4, peak(abs(within)));
  return Particle(vec3(0., 16., -34.) + within * BOX, .04 + .05 * seed.w, light * uPresence, streak);
}`;

/** They are drawn with the field, so they are sharp at every tier. */
export function addDust(kit: Kit): Particles {
  const dust = kit.particles({ count: DUST_COUNT, vertex: SPECK });
  dust.renderOrder = ORDER.motes;
  dust.layers.set(LAYER.play);
  return dust;
}
