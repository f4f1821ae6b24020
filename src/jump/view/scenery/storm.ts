import { CylinderGeometry, FrontSide, PlaneGeometry } from 'three';
import type { Kit } from '../../../scene/worlds/kit/kit.ts';
import { atBearing } from '../../../scene/worlds/kit/layout.ts';
import { AIR } from './air.ts';

const BOLTS = 44;

/** A bolt takes a new path each time that it strikes. It is thin and fades slowly, so nothing strobes. */
const BOLT_VERTEX = /* glsl */ `${AIR}
in vec4 aSeed;
out vec3 vBolt;  // across, down, the age of the stroke

void main() {
  float clock = uTime * .16 + aSeed.x * 9., down = .5 - position.y, size = instanceMatrix[0].x;
  vec2 path = vec2(floor(clock) * 7. + aSeed.y * 100., down * 48.);
  float bend = (noise(path * vec2(1., .1)).x - .5) * .4 + (noise(path * vec2(1., .4)).y - .5) * .12 + (random(path + .5).z - .5) * .035;
  vec4 view = modelViewMatrix * instanceMatrix * vec4(0., position.y, 0., 1.);
  view.x += (bend + position.x * .09) * size;
  vBolt = vec3(position.x * 2., down, fract(clock));
  gl_Position = vBolt.z > .4 ? NOWHERE : projectionMatrix * view;
}`;

const BOLT_FRAGMENT = /* glsl */ `${AIR}
in vec3 vBolt;

void main() {
  float struck = ramp(0., .05, vBolt.z * 25. - vBolt.y) * sq(ramp(.4, .03, vBolt.z));
  float ends = ramp(0., .12, vBolt.y) * ramp(1., .7, vBolt.y), away = abs(vBolt.x);
  vec3 light = vec3(.8, .8, 1.) * 3. * ramp(.075 - .04 * vBolt.y, 0., away) + vec3(.25, .18, 1.) * sq(sq(1. - min(away, 1.))) * .6;
  gl_FragColor = vec4(light * struck * ends * uPresence, 0.);
}`;

const FUNNEL_VERTEX = /* glsl */ `${AIR}
out vec3 vPoint;
out vec2 vSide;  // how squarely it faces the eye, and the right

void main() {
  float up = position.y + .5, radius = 5. + 16. * up + 70. * sq(sq(up));
  vec2 sway = vec2(sin(up * 11. + uTime * .3), cos(up * 8. + uTime * .23)) * 9.;
  vec4 world = modelMatrix * vec4(vec3(position.x * radius + sway.x, up * 300., position.z * radius + sway.y), 1.);
  vPoint = position;
  vSide = vec2(dot(normal.xz, normalize(cameraPosition.xz - world.xz)), normal.x);
  gl_Position = projectionMatrix * viewMatrix * world;
}`;

const FUNNEL_FRAGMENT = /* glsl */ `${AIR}
in vec3 vPoint;
in vec2 vSide;

void main() {
  vec2 swirl = vec2(vPoint.x * .9 - uTime * .8, vPoint.y * 70. + vPoint.x * 1.6);
  float bands = noise(swirl).x * .6 + noise(swirl * vec2(2., 3.1)).y * .4;
  vec3 light = uShade * .7 + uSun * sq(bands) * (.25 + 1.7 * ramp(.1, -1., vSide.y));
  float cover = ramp(.1, .5, vSide.x - bands * .35) * ramp(.5, .38, abs(vPoint.y));
  gl_FragColor = vec4(graded(light), 1.) * cover * uPresence;
}`;

/** A whirlwind as tall as the zone, and lightning between the clouds. */
export function addStorm(kit: Kit): void {
  const funnel = kit.unlit({ vertex: FUNNEL_VERTEX, fragment: FUNNEL_FRAGMENT, side: FrontSide });
  kit
    .mesh(new CylinderGeometry(1, 1, 1, 20, 50, true), funnel, { order: -2 })
    .position.copy(atBearing(25, 150).setY(200));
  kit.instances(new PlaneGeometry(1, 1, 1, 48), kit.unlit({ vertex: BOLT_VERTEX, fragment: BOLT_FRAGMENT }), {
    count: BOLTS,
    order: -1,
    place(copy, index) {
      const distance = kit.random(90, 260);
      const bearing = (index % 2 ? 1 : -1) * kit.random(14, index % 4 < 3 ? 32 : 80);
      copy.position.copy(atBearing(bearing, distance).setY(240 + (index / BOLTS) * 230));
      copy.scale.setScalar(distance * 0.5);
    },
  });
}
