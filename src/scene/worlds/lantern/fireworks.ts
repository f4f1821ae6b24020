import type { Kit } from '../kit/kit.ts';
import { DRAGON } from './dragon.ts';

/** A quad sets off one volley over the lake, and a perfect clear gathers its sparks into a dragon. */
const SPARKS = /* glsl */ `${DRAGON}
const float SHELLS = 6., BURN_SECONDS = 2.6, STAGGER = .22;

Particle particle(vec4 seed) {
  float shell = floor(seed.x * SHELLS), age = clamp(uSinceQuad - shell * STAGGER, 0., BURN_SECONDS);
  vec4 own = random(vec2(shell, 9.));
  vec3 centre = vec3((mod(shell, 2.) * 2. - 1.) * (48. + floor(shell / 2.) * 24.), 48. + own.y * 32., -135.);

  float up = seed.y * 2. - 1., around = seed.z * TAU, core = step(.75, seed.w);
  vec3 way = vec3(sqrt(1. - up * up) * vec2(cos(around), sin(around)), up) * (20. + own.z * 9.) * (1. - core * .55);
  float slowed = exp(-age * 2.4);
  vec3 tint = mix(toLinear(.62 + .38 * cos(TAU * (shell * .17 + vec3(0., .33, .67)))), vec3(1., .6, .2), core);
  vec3 point = centre + way * (1. - slowed) - vec3(0., age * age * 1.6, 0.);
  vec3 light = tint * 5. * swell(age, .15, BURN_SECONDS), streak = way * (slowed * .12 + .03) - vec3(0., age * .5, 0.);
  if (uTransformed < .01) return Particle(point, .5, light, streak);

  Particle dragon = onDragon(seed);
  float gathered = ramp(.01, .7, uTransformed);
  light = mix(light, dragon.light * 1.8 * (1. - .75 * uDim), gathered);
  return Particle(mix(point, dragon.point, gathered), mix(.5, dragon.radius, gathered), light, mix(streak, dragon.streak, gathered));
}`;

export function addFireworks(kit: Kit): void {
  kit.particles({ count: kit.count(1700 * Math.sqrt(kit.detail)), vertex: SPARKS });
}
