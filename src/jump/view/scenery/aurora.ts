import { PlaneGeometry } from 'three';
import type { Kit } from '../../../scene/worlds/kit/kit.ts';
import { AIR } from './air.ts';

const CURTAINS = 12;

/** A curtain starts beside the field and winds away into the distance. A boost sends ripples along it. */
const VERTEX = /* glsl */ `${AIR}
in vec4 aSeed;
out vec4 vCloth;  // along, up, seed, how much of it shows

void main() {
  float along = sq(uv.x), phase = aSeed.x * TAU;
  vec3 start = instanceMatrix[3].xyz;
  float fold = sin(uv.x * 13. + phase + uTime * .2) * (7. + along * 60.) + sin(uv.x * 37. - uTime * .35 + phase) * (2. + along * 9. + uRush * 3.);
  vec3 point = start + vec3(fold + sign(start.x) * along * (40. + 260. * aSeed.y), uv.y * (34. + along * 90.), -along * 520.);
  vec4 world = modelMatrix * vec4(point, 1.);
  float level = start.y - uClimb - 15.;
  vCloth = vec4(uv, aSeed.z, ramp(130., 60., abs(level)));
  gl_Position = vCloth.w > 0. ? projectionMatrix * viewMatrix * world : NOWHERE;
}`;

const FRAGMENT = /* glsl */ `${AIR}
in vec4 vCloth;
const vec3 GREEN = vec3(.03, .9, .35), TEAL = vec3(.02, .55, .7), VIOLET = vec3(.5, .06, .7);

void main() {
  float up = vCloth.y;
  vec4 rays = noise(vec2(vCloth.x * 170. + uTime * .5, vCloth.z * 90. + uTime * .15));
  float patches = .55 + .45 * sin(vCloth.x * 19. + vCloth.z * 40. - uTime * .4);
  float shine = ramp(0., .04, up) * (sq(ramp(.45 + rays.x * .55, -.1, up)) * (.35 + .65 * rays.y) + halo(up - .04, .035) * .5);
  vec3 color = mix(mix(GREEN, TEAL, sq(vCloth.z)), VIOLET * 1.6, ramp(.08, .55, up));
  float ends = ramp(0., .1, vCloth.x) * ramp(1., .7, vCloth.x) * ramp(1., .8, up);
  gl_FragColor = vec4(graded(color * shine * patches * (.6 + .5 * uRush)) * ends * vCloth.w * uPresence, 0.);
}`;

export function addAurora(kit: Kit): void {
  kit.instances(new PlaneGeometry(1, 1, 110, 1), kit.unlit({ vertex: VERTEX, fragment: FRAGMENT }), {
    count: CURTAINS,
    order: -1,
    place: (copy, index) => copy.position.set((index % 2 ? 1 : -1) * kit.random(28, 42), 440 + index * 27, 5),
  });
}
