import { BufferGeometry, DoubleSide, Float32BufferAttribute, type IUniform } from 'three';
import { ClearedCubes } from '../kit/cleared-cubes.ts';
import type { Kit } from '../kit/kit.ts';

const SWIMMING = /* glsl */ `
uniform float uStartle;
in vec4 aSeed;
out vec3 vTint;

// A place on a ring that rises and dips. A drop scatters the fish from it.
vec3 circling(vec3 centre, float radius, float angle, float spread) {
  vec4 own = random(aSeed.zw * NOISE_SIZE);
  vec3 point = centre + vec3(cos(angle), sin(angle * 2. + centre.x) * .16 + cos(angle) * .2, sin(angle)) * radius;
  point += (own.xyz + aSeed.wzy - 1.) * spread + normalize(own.zxy - .49) * uStartle * (2. + own.w * 6.);
  return vec3(point.x, max(point.y, 1.), point.z);
}

// Beats a fish's tail, and points it from one place toward the next.
void swim(inout vec3 point, inout vec3 direction, vec3 here, vec3 next, float size) {
  vec3 ahead = normalize(next - here + 1e-5), side = normalize(cross(ahead, vec3(0., 1., 0.)));
  mat3 axes = mat3(ahead, cross(side, ahead), side);
  point.z += sin(uTime * 9. / size + aSeed.x * 90. + point.x * 2.) * sq(point.x - .5) * .1;
  point = axes * point * size + here;
  direction = axes * direction;
}`;

/** In danger the shoals shrink into balls, and the first few fish come in from afar as sharks. */
const SHOAL_SHAPE = /* glsl */ `${SWIMMING}
const int SHARKS = 4;
const vec3 SHOALS[5] = vec3[](vec3(-31., 17., -36.), vec3(-31., 17., -36.), vec3(32., 10., -34.), vec3(-8., 45., -72.), vec3(70., 20., -25.));

void shape(inout vec3 point, inout vec3 direction) {
  bool shark = gl_InstanceID < SHARKS;
  int shoal = gl_InstanceID % 5;
  vec3 centre = SHOALS[shoal];
  float radius = (shoal == 3 ? 32. : 12.) * (1. - uDanger * .7);
  float angle = (aSeed.x + aSeed.y) * 3.4 + uTime * (shoal == 3 ? .12 : .3);
  if (shark) {
    centre = vec3(mod(float(shoal), 2.) * 64. - 32., 13. + float(shoal) * 4.5, -36. - (1. - uDanger) * 150.);
    radius = 13.;
    angle = uTime * .35 + float(shoal) * 2.;
    point.y *= .75;
  }
  float size = shark ? 6.5 * ramp(.05, .4, uDanger) + .001 : .42 + aSeed.z * .25, spread = shark ? 0. : 2.8;
  swim(point, direction, circling(centre, radius, angle, spread), circling(centre, radius, angle + .05, spread), size);
  vec3 scales = shoal == 2 ? vec3(1.5, .9, .1) : vec3(.6, 1.2, 1.4);
  vTint = shark ? vec3(.3, .33, .4) : scales * (.6 + uStartle * .6 + uTransformed * .5 + uDanger);
}`;

/** A cleared cube swims out behind its well as a fish of its own colour, and circles there for good. */
const CLEARED_SHAPE = /* glsl */ `${SWIMMING}
in vec4 aOrigin;
in vec3 aTint;

vec3 placeAt(float later) {
  float side = aOrigin.x < 0. ? -1. : 1., angle = (aSeed.x * TAU + (uTime + later) * (.25 + aSeed.y * .15)) * side;
  vec3 goal = circling(vec3(side * 29., 7. + aSeed.y * 15., -27.), 7. + aSeed.z * 8., angle, 1.5);
  return mix(goal, aOrigin.xyz - vec3(0., 0., 2.), exp(-(aOrigin.w + later) * (.8 + aSeed.w)));
}

void shape(inout vec3 point, inout vec3 direction) {
  point.y *= 1.5;
  swim(point, direction, placeAt(0.), placeAt(.1), 1.05 * ramp(0., .3, aOrigin.w) + .001);
  vTint = aTint * (1.1 + 1.5 * swell(aOrigin.w, .3, 4.));
}`;

/** A fish has a dark back and a pale belly, and its flank glints as it turns. */
const FISH_PAINT = /* glsl */ `
in vec3 vTint;

void paint(inout Surface surface) {
  float glint = sq(sq(1. - grazing(surface.normal)));
  surface.color = vTint * .4;
  surface.glow = vTint * (.15 + glint * .8) * ramp(.4, -.1, vLocal.y);
  surface.fog = .6;
}`;

/** A fish along the x axis: a body of six faces, a forked tail and a fin on its back. */
function fishGeometry(): BufferGeometry {
  const body = [1, 0, 0, 0.3, 0.29, 0, 0.3, -0.17, 0.15, 0.3, -0.17, -0.15, -0.8, 0, 0];
  const fins = [
    -0.62, 0, 0, -1.2, 0.38, 0, -0.95, 0, 0, -1.12, -0.3, 0, 0.3, 0.2, 0, -0.12, 0.55, 0, -0.12, 0.1, 0,
  ];
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute([...body, ...fins], 3))
    .setIndex([0, 1, 2, 0, 2, 3, 0, 3, 1, 4, 2, 1, 4, 3, 2, 4, 1, 3, 5, 6, 7, 5, 7, 8, 9, 10, 11]);
  geometry.computeVertexNormals();
  return geometry;
}

export function addFish(kit: Kit, startle: IUniform<number>): ClearedCubes {
  const scales = (vertex: string) =>
    kit.lit({
      vertex,
      fragment: FISH_PAINT,
      uniforms: { uStartle: startle },
      side: DoubleSide,
      flatShading: true,
    });
  kit.instances(fishGeometry(), scales(SHOAL_SHAPE), { count: kit.count(650) });
  return new ClearedCubes(kit, fishGeometry(), scales(CLEARED_SHAPE), kit.count(160));
}
