import { CustomBlending } from 'three';
import { createScreenMesh, type ScreenMesh } from '../../../scene/materials/unlit-material.ts';
import vertex from '../../../scene/sky/sky.vert?raw';
import type { Kit } from '../../../scene/worlds/kit/kit.ts';
import { AIR } from './air.ts';

/** As it fades in, it closes over the theme's world from the top down. */
const SKY = /* glsl */ `${AIR}
in vec2 vClip;
in vec3 vRay;

vec3 stars(vec2 p) {
  const float CELLS = 60.;
  vec4 star = random(p * CELLS);
  float pixel = 1.1 / uViewHeight, away = length(fract(p * CELLS) - .25 - star.xy * .5) / CELLS;
  float shine = sq(ramp(.6, 1., star.z)) * (.75 + .25 * sin(uTime * 2. * star.w + star.x * 40.));
  return mix(vec3(.5, .7, 1.), vec3(1., .8, .6), star.w) * shine * ramp(pixel, 0., away) * min(uViewHeight / 700., 1.);
}

vec3 nebula(vec2 p) {
  vec4 broad = noise(p * 3.1 + 7.), fine = noise(p * 8. + broad.xy * 2.5);
  float gas = broad.z * .65 + fine.x * .35;
  return mix(vec3(.16, .012, .13), vec3(.008, .07, .18), ramp(.3, .7, broad.w)) * sq(ramp(.3, 1., gas));
}

void main() {
  const float SUN_DISC = .9992;
  vec3 direction = normalize(vRay), light = airLight(direction);
  light += (uSun * 3. + vec3(1., .9, .3)) * ramp(SUN_DISC, SUN_DISC + .0005, dot(direction, SUN)) * ramp(STORM - .5, CLOUDS, uZone);
  if (uZone > STORM) {
    vec2 p = vec2(atan(direction.x, 1e-6 - direction.z), direction.y);
    light += stars(p) * ramp(STORM, LIGHTS, uZone);
    if (uZone > ORBIT) light += nebula(p) * inZone(BEYOND);
  }
  gl_FragColor = vec4(graded(light), 1.) * ramp(0., 1., uPresence * 2. + vClip.y * .5 - .5);
}`;

export function addSky(kit: Kit): ScreenMesh {
  const mesh = createScreenMesh(kit.shared, { vertex, fragment: SKY, blending: CustomBlending });
  kit.root.add(mesh);
  return mesh;
}
