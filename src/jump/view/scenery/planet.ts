import { BackSide, FrontSide, SphereGeometry } from 'three';
import type { Kit } from '../../../scene/worlds/kit/kit.ts';
import { atBearing } from '../../../scene/worlds/kit/layout.ts';
import { AIR } from './air.ts';

const RADIUS = 1000;
const AIR_THICKNESS = 1.07;

const VERTEX = /* glsl */ `
out vec3 vLocal, vRay, vCentre;
void main() {
  vec4 world = modelMatrix * vec4(position, 1.);
  vLocal = position;
  vRay = world.xyz - cameraPosition;
  vCentre = modelMatrix[3].xyz - cameraPosition;
  gl_Position = projectionMatrix * viewMatrix * world;
}`;

const GLOBE = /* glsl */ `${AIR}
in vec3 vLocal, vRay, vCentre;
const vec3 DAYLIGHT = vec3(.9, .42, -.1), BLUE_AIR = vec3(.1, .42, 1.);`;

/** Seas, land and weather, with the lights of cities on the night side. */
const PLANET = /* glsl */ `${GLOBE}
const vec3 SEA = vec3(.004, .05, .22), LAND = vec3(.04, .14, .04), DESERT = vec3(.36, .24, .09), CITIES = vec3(1., .5, .12);

void main() {
  vec3 outward = normalize(vLocal);
  vec2 map = vec2(outward.x, outward.z - outward.y) * 8. + vec2(uTime * .01, 3.);
  vec4 broad = noise(map), middle = noise(map * 3.1 + broad.zw * 1.5), fine = noise(map * 11. + middle.zw * 2.);
  vec4 finest = noise(map * 45. + fine.zw * 2.), terrain = broad * .55 + middle * .28 + fine * .12 + finest * .05;
  float land = ramp(.52, .535, terrain.x), cloud = sq(ramp(.42, .8, middle.y * .42 + fine.y * .2 + broad.y * .26 + finest.y * .12));
  vec3 ground = mix(mix(SEA * (1. + 2. * ramp(.45, .53, terrain.x)), mix(LAND, DESERT, ramp(.4, .7, terrain.z)), land), vec3(.85), cloud);
  float day = ramp(.02, .6, dot(outward, DAYLIGHT)), limb = 1. - max(-dot(outward, normalize(vRay)), 0.);
  vec3 light = ground * (day * 1.2 + vec3(.015, .025, .06)) + BLUE_AIR * sq(sq(limb)) * limb * (.12 + day * .8);
  light += CITIES * land * sq(1. - day) * (1. - cloud) * ramp(.95, 1.5, finest.x * .8 + fine.z * .7);
  gl_FragColor = vec4(graded(light), 1.) * uPresence;
}`;

const HALO = /* glsl */ `${GLOBE}
void main() {
  vec3 ray = normalize(vRay), nearest = ray * dot(vCentre, ray) - vCentre;
  float height = max(length(nearest) / ${RADIUS}. - .997, 0.) / ${(AIR_THICKNESS - 1).toFixed(2)};
  float day = .2 + ramp(0., .7, dot(normalize(nearest), DAYLIGHT));
  vec3 light = BLUE_AIR * (exp(-height * 5.) * .6 + exp(-height * 22.) * 1.5) * day * ramp(1., .6, height);
  gl_FragColor = vec4(graded(light) * uPresence, 0.);
}`;

const MOON = /* glsl */ `${GLOBE}
void main() {
  vec3 outward = normalize(vLocal);
  vec4 dust = clouds(outward.xy * 3.5 + 9.);
  float day = ramp(-.05, .7, dot(outward + (dust.yzw - .5) * .35, DAYLIGHT + vec3(0., -.3, .3)));
  vec3 light = vec3(.5, .5, .56) * (.45 + .55 * ramp(.4, .6, dust.x)) * (day + .02);
  gl_FragColor = vec4(graded(light), 1.) * uPresence;
}`;

/** The planet that the hero has left, and its moon. Both are so far away that they sink slowly. */
export function addPlanet(kit: Kit): void {
  const solid = { vertex: VERTEX, depthWrite: true, side: FrontSide };
  const globes = [
    kit.mesh(new SphereGeometry(RADIUS, 96, 48), kit.unlit({ ...solid, fragment: PLANET }), { order: -8 }),
    kit.mesh(
      new SphereGeometry(RADIUS * AIR_THICKNESS, 40, 20),
      kit.unlit({ vertex: VERTEX, fragment: HALO, side: BackSide }),
      { order: -7 },
    ),
  ];
  for (const globe of globes) globe.position.copy(atBearing(8, 1350).setY(90));
  const moon = kit.mesh(new SphereGeometry(130, 32, 20), kit.unlit({ ...solid, fragment: MOON }), {
    order: -8,
  });
  moon.position.copy(atBearing(-24, 2200).setY(1380));
}
