import { CylinderGeometry, type Object3D, Vector3 } from 'three';
import type { Uniforms } from '../../materials/lit-material.ts';
import type { Kit } from '../kit/kit.ts';

export const GREAT_SPIRE = { x: 55, z: -80, radius: 17, height: 44, width: 0.11, count: 44 };
/** Each cluster's tallest blade stands in its middle. */
const CLUSTERS = [
  GREAT_SPIRE,
  { x: 26, z: -6, radius: 3.6, height: 5, width: 0.2, count: 16 },
  { x: -25, z: -7, radius: 3.5, height: 4.6, width: 0.26, count: 14 },
  { x: -72, z: -8, radius: 9, height: 15, width: 0.16, count: 12 },
  { x: 68, z: -22, radius: 9, height: 13, width: 0.18, count: 12 },
  { x: -12, z: -190, radius: 14, height: 24, width: 0.15, count: 10 },
];
const UP = new Vector3(0, 1, 0);

/** The blades grow with the game's lines and with the combo, and a quad thrusts them up. */
const SHAPE = /* glsl */ `
in vec4 aSeed;
out float vSeed;
uniform float uQuadSurge;

void shape(inout vec3 point, inout vec3 direction) {
  vec4 chip = random(floor(point.xz * 9. + .5) + floor(point.y * 5. + .5) * 7. + aSeed.xy * NOISE_SIZE);
  point.xz *= (.72 + chip.x * .5) * (1. - pow(max(point.y, 1e-4), 6.) * .97);
  point.y += (chip.y - .5) * .16 * step(.1, point.y) * step(point.y, .9);
  float thrust = uQuadSurge * (.2 + aSeed.w * .35);
  point.y *= 1. + thrust + uCombo * aSeed.w * .3 + (1. - exp(-uLines / 60.)) * aSeed.z * .35;
  vSeed = aSeed.x;
}`;

/** Light spreads from the lake and from the great spire's heart, through sheets of fracture, and a clear sends a band of it to the tips. */
const PAINT = /* glsl */ `
in float vSeed;
const vec3 HEART = vec3(${GREAT_SPIRE.x - 2}., 13., ${GREAT_SPIRE.z + 5}.);
const vec3 DEEP = vec3(.003, .03, .14), GLACIER = vec3(.03, .5, .8), COBALT = vec3(.06, .2, 1.), FROST = vec3(.6, .9, 1.);

void paint(inout Surface surface) {
  vec3 bent = refract(-toEye(), surface.normal, .76);
  vec2 within = vec2(vLocal.x + vLocal.z, vLocal.y * 5.) + bent.xy * 3. + vSeed * 50.;
  vec4 inner = noise(within) * .75 + noise(within * 3.7) * .25;
  float fromHeart = distance(vWorld, HEART);
  float fracture = halo(inner.x - .5, .012) * inner.z;
  float rising = halo(vLocal.y - uSinceClear * 1.1, .06) * swell(uSinceClear, .2, 1.6);
  // Each facet and each blade has its own shade, so that they stay apart when they crowd together.
  float shade = (.06 + sq(ramp(-.6, .9, surface.normal.x)) * 3.2) * (.3 + vSeed * 1.3);
  float lit = sq(inner.y) * (.25 + halo(vLocal.y, .3) * .9 + halo(fromHeart, 7.) * (2. + uBeat * .4)) * shade * (1. + uStir * .3);
  vec3 tint = mix(mix(GLACIER, COBALT, sq(fract(vSeed * 7.))), vec3(1., .45, .4), uTransformed * .8);
  surface.color = FROST * (.03 + sq(sq(vLocal.y)) * .7);
  surface.gloss = .9;
  surface.glow = DEEP + tint * (lit + rising * (.3 + inner.y)) + FROST * fracture * .5;
  surface.glow += mix(toLinear(uAccent2), toLinear(uAccent), ramp(-.4, .4, -surface.normal.x)) * sq(sq(grazing(surface.normal))) * .7;
}`;

function raiseBlade(kit: Kit, blade: Object3D, cluster: typeof GREAT_SPIRE, rank: number): void {
  const out = (rank / cluster.count) ** 0.75;
  const way = new Vector3(1, 0, 0).applyAxisAngle(UP, rank * 2.4);
  const height = cluster.height * (1 - out * 0.62) ** 2 * (rank ? kit.random(0.65, 1.1) : 1);
  const width = height * cluster.width * (1 + out * 0.7);
  blade.position.set(cluster.x, -height * 0.08, cluster.z).addScaledVector(way, out * cluster.radius);
  const lean = way.multiplyScalar(out * (0.15 + cluster.width * 1.6)).add(UP);
  blade.quaternion.setFromUnitVectors(UP, lean.normalize());
  blade.rotateY(kit.random(-1, 1));
  blade.scale.set(width, height, width * 0.6);
}

export function addSpires(kit: Kit, uniforms: Uniforms): void {
  const blades = CLUSTERS.flatMap((cluster) =>
    Array.from({ length: cluster.count }, (_, rank) => ({ cluster, rank })),
  );
  const blade = new CylinderGeometry(0.4, 1, 1, 5, kit.segments(5), true).translate(0, 0.5, 0);
  kit.instances(blade, kit.lit({ vertex: SHAPE, fragment: PAINT, uniforms, flatShading: true }), {
    count: blades.length,
    shadow: true,
    place: (copy, index) => raiseBlade(kit, copy, blades[index].cluster, blades[index].rank),
  });
}
