import { PlaneGeometry } from 'three';
import type { Kit } from '../../../scene/worlds/kit/kit.ts';
import { atBearing } from '../../../scene/worlds/kit/layout.ts';
import { AIR } from './air.ts';
import { CLOUD_KINDS, createCloudAtlas } from './cloud-atlas.ts';

/** From far to near. `heights` are in the scenery's units, and `clear` degrees stay free on each side of the field. */
const BANKS = [
  { count: 44, distance: 620, width: 330, heights: [0, 440], clear: 0 },
  { count: 70, distance: 300, width: 125, heights: [125, 440], clear: 0 },
  { count: 110, distance: 150, width: 62, heights: [105, 450], clear: 12 },
  { count: 80, distance: 72, width: 36, heights: [95, 450], clear: 24 },
];

/** Each cloud turns to the eye and drifts. In the storm, lightning glows within some, and a boost sweeps all aside. */
const VERTEX = /* glsl */ `${AIR}
in vec4 aSeed;
out vec2 vAtlas;
out vec3 vCard;
out vec4 vHaze;
out vec3 vGlow;

void main() {
  vec3 centre = (modelMatrix * instanceMatrix[3]).xyz;
  float width = instanceMatrix[0].x, flip = aSeed.y < .5 ? -1. : 1.;
  centre.x += sin(uTime * .05 + aSeed.z * TAU) * 6. + sign(centre.x) * uRush * 4.;
  vec3 toward = centre - cameraPosition, right = normalize(vec3(-toward.z, 0., toward.x));
  vec3 world = centre + (right * position.x + vec3(0., position.y * .5, 0.)) * width;
  vAtlas = vec2(.5 + position.x * flip, (uv.y * .98 + .01 + floor(aSeed.x * ${CLOUD_KINDS}.)) / ${CLOUD_KINDS}.);
  vCard = vec3(position.xy, flip * clamp(dot(right, SUN) * 5., -1., 1.));
  vHaze = vec4(airLight(normalize(world - cameraPosition)), 1. - exp(-length(toward) * .0017));
  float lightning = swell(fract(uTime * .11 + aSeed.z * 7.), .04, .22) * inZone(STORM);
  float sunward = max(dot(normalize(toward), SUN), 0.);
  // Far clouds thin out around the sun, which would otherwise seldom show.
  float veil = 1. - ramp(.93, .97, sunward) * step(450., length(toward)) * ramp(STORM, CLOUDS, uZone);
  vGlow = vec3(lightning, sq(sq(sq(sunward))), ramp(20., 45., length(toward)) * veil);
  gl_Position = aSeed.w > uDetail + .25 ? NOWHERE : projectionMatrix * viewMatrix * vec4(world, 1.);
}`;

const FRAGMENT = /* glsl */ `${AIR}
uniform sampler2D uClouds;
in vec2 vAtlas;
in vec3 vCard;
in vec4 vHaze;
in vec3 vGlow;  // lightning, nearness to the sun, how much of it shows
const vec3 LIGHTNING = vec3(.45, .4, 1.);

void main() {
  vec4 cloud = textureLod(uClouds, vAtlas, 0.);
  vec2 lean = cloud.xy * 2. - 1.;
  float sunlit = sq(ramp(-.85, 1., lean.x * vCard.z * .5 + lean.y * .65 + vCard.y * 1.1));
  vec3 light = uShade * (.8 + .3 * lean.y) + uSun * (sunlit * .9 + sq(1. - cloud.z) * vGlow.y * .4);
  light += LIGHTNING * vGlow.x * halo(length(vCard.xy + vec2(0., .15)), .13) * (.7 - lean.y * .6) * cloud.z;
  gl_FragColor = vec4(graded(mix(light, vHaze.rgb, vHaze.a)), 1.) * cloud.a * vGlow.z * uPresence;
}`;

/** Banks of cloud at four depths, from above the rooftops to the top of the storm. */
export function addClouds(kit: Kit): void {
  const clouds = BANKS.flatMap(({ count, distance, width, heights: [lowest, highest], clear }) =>
    Array.from({ length: count }, (_, n) => {
      // Most lie ahead, and the rest fill the sides that an orbit shows.
      const bearing = (n % 2 ? 1 : -1) * (n % 5 < 2 ? kit.random(clear, 40) : kit.random(40, 115));
      const height = lowest + ((n + kit.random()) / count) * (highest - lowest);
      return {
        bearing,
        height,
        distance: distance * kit.random(0.8, 1.25),
        width: width * kit.random(0.7, 1.3),
      };
    }),
  ).sort((a, b) => b.distance - a.distance);
  const uniforms = { uClouds: { value: createCloudAtlas(kit) } };
  kit.instances(new PlaneGeometry(), kit.unlit({ vertex: VERTEX, fragment: FRAGMENT, uniforms }), {
    count: clouds.length,
    order: -3,
    place(copy, index) {
      const { bearing, distance, height, width } = clouds[index];
      copy.position.copy(atBearing(bearing, distance).setY(height));
      copy.scale.setScalar(width);
    },
  });
}
