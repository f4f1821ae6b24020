import { atBearing } from '../kit/layout.ts';

/** After this many lines, about two thirds of the crescent is gone. sky.glsl has the same number. */
export const LINES_TO_COVER = 16;

/** The orrery's middle. The resting eye sees the sun of sky.glsl through it. */
export const ORRERY = atBearing(23.2, 138).setY(38);

/** GLSL for polished gold, which mirrors the sky above, the sand below and the sun's glare. */
export const GILD = /* glsl */ `
const vec3 GOLD = vec3(1., .52, .12);

void gild(inout Surface surface, float share) {
  vec3 ray = reflect(-toEye(), surface.normal);
  float shine = .05 + halo(ray.y - .1, .16) * .4 + sq(ramp(0., 1., dot(ray, uSunDirection))) * 1.1;
  surface.color = mix(surface.color, GOLD * .25, share);
  surface.glow = mix(surface.glow, GOLD * (shine + skyLight(ray)), share);
  surface.gloss = mix(surface.gloss, .7, share);
}`;
