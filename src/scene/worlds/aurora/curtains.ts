import { BufferAttribute, type BufferGeometry, CatmullRomCurve3, PlaneGeometry, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Uniforms } from '../../materials/lit-material.ts';
import type { Kit } from '../kit/kit.ts';
import { GREAT_SPIRE } from './spires.ts';

/** A point of the sky, by its degrees right of and above straight ahead, and its distance. */
function inSky(right: number, up: number, distance: number): Vector3 {
  return new Vector3().setFromSphericalCoords(
    distance,
    (90 - up) * (Math.PI / 180),
    (180 - right) * (Math.PI / 180),
  );
}

/** Each hem's bearings and heights in degrees, from overhead to beyond the peaks. */
// biome-ignore format: one curtain to a line
const HEMS = [
  [[-75, 26], [-44, 17], [-29, 12.5], [-16, 16], [0, 19], [14, 15], [27, 10], [20, 8], [34, 6]],
  [[85, 28], [55, 22], [38, 17], [22, 19], [6, 13], [-10, 9.5], [-19, 7.5], [-9, 6]],
  [[-140, 22], [-105, 13], [-80, 17], [-62, 11], [-48, 12], [-36, 9], [-24, 6.5]],
  [[140, 22], [108, 12], [84, 17], [64, 11], [50, 12], [38, 8], [46, 6]],
];
const ALTITUDE = 300;
/** Slopes along a ribbon are measured over this share of its length. */
const STEP = 0.002;

/** It winds up around the great spire, and widens into the sky. */
const COIL = Array.from({ length: 20 }, (_, n) => {
  const [up, angle] = [n / 19, n * 0.85];
  const radius = 7 + 34 * up ** 2.2;
  const [x, z] = [Math.sin(angle) * radius, Math.cos(angle) * radius - 30 * up ** 2];
  return new Vector3(GREAT_SPIRE.x + x + 12 * up ** 2, 17 + up * 50, GREAT_SPIRE.z + z);
});

/**
 * A ribbon whose vertices all lie on its hem, with normals as long as the hem is fast there.
 * `aCloth` holds the curtain's height, and a number that sets it apart and is 0 for the coil.
 */
function createRibbon(kit: Kit, hem: Vector3[], height: number, seed: number): BufferGeometry {
  const path = new CatmullRomCurve3(hem);
  const ribbon = new PlaneGeometry(1, 1, kit.segments(220), 1);
  const { position, normal, uv } = ribbon.attributes;
  const cloth = new BufferAttribute(new Float32Array(position.count * 2), 2);
  for (let n = 0; n < position.count; n++) {
    const along = uv.getX(n);
    const point = path.getPoint(along);
    const tangent = path
      .getPoint(Math.min(1, along + STEP))
      .sub(path.getPoint(Math.max(0, along - STEP)))
      .divideScalar(STEP * 2);
    position.setXYZ(n, point.x, point.y, point.z);
    normal.setXYZ(n, -tangent.z, 0, tangent.x);
    cloth.setXY(n, height, seed);
  }
  return ribbon.setAttribute('aCloth', cloth);
}

/** Folds travel along a curtain. The piece swings it, a quad cracks it like a whip, and danger drags it down. */
const SHAPE = /* glsl */ `
uniform float uQuadSurge;
in vec2 aCloth;
out vec2 vPlace;
out vec4 vStyle;
const vec3 UP = vec3(0., 1., 0.), SPIRE = vec3(${GREAT_SPIRE.x}., 0., ${GREAT_SPIRE.z}.);

vec3 folded(float along, float coil) {
  float phase = along * 46. + aCloth.y * 9. + uTime * .3;
  float swing = sin(phase + sin(phase * .43 - uTime * .2) * 2.) + sin(phase * 2.3 - uTime * .8) * (.3 + uStir * .15);
  return normalize(normal) * swing * aCloth.x * mix(.11, .04, coil);
}

void main() {
  const float STEP = ${STEP};
  float coil = step(aCloth.y, 0.), height = aCloth.x * mix(1., .45 + uv.x * 1.3, coil);
  float surge = halo(uv.x - uSinceQuad * .45, .14) * swell(uSinceQuad, .3, 3.5);
  vec3 point = position + folded(uv.x, coil);
  vec3 tangent = cross(UP, normal) + (folded(uv.x + STEP, coil) - folded(uv.x, coil)) / STEP;
  if (coil > 0.) {
    float twist = -uTime * .08 - uQuadSurge * 2.5;
    point = SPIRE + turned(point - SPIRE, UP, twist) * mix(vec3(1.), vec3(1.7, .8, 1.7), uQuadSurge);
    tangent = turned(tangent, UP, twist);
  }
  point.y += height * (uv.y * (1. + uCombo * .4 + surge * .5) - surge * .22 - uDanger * .18);
  point.x += height * uSteer * (.1 + uv.y * .1);

  float facing = dot(normalize(cross(UP, tangent).xz), normalize(point.xz - cameraPosition.xz));
  float power = ramp(0., .16, uv.x) * ramp(1., .8, uv.x) * mix(1., .55 + uQuadSurge * .7, coil);
  vPlace = uv;
  vStyle = vec4(aCloth.y, power, surge + halo(uv.x - uSinceClear * .6, .06) * swell(uSinceClear, .2, 2.) * .6, facing);
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.);
}`;

/** The hem is sharp and green, and rays rise from it into violet. A combo trims the hem with pink. */
const PAINT = /* glsl */ `
in vec2 vPlace;
in vec4 vStyle;
const vec3 GREEN = vec3(.03, 1., .3), TEAL = vec3(.01, .42, .5), VIOLET = vec3(.55, .08, 1.), PINK = vec3(1., .1, .5);

void main() {
  float seed = vStyle.x, surge = vStyle.z;
  vec4 broad = noise(vec2(vPlace.x * 42. - uTime * .25, seed * 7. + uTime * .1));
  vec4 fine = noise(vec2(vPlace.x * 330. + broad.w * 9. + uTime * .7, seed * 7. + uTime * .3));
  float up = vPlace.y - .05 - broad.z * .025 - fine.z * .01, rays = broad.x * .45 + fine.x * .55;
  float above = max(up, 0.), hem = ramp(-.04, .025, up);
  // A fold fades where it turns edge on, or it would end in a hard line.
  hem *= ramp(.08, .85, abs(vStyle.w)) * 1.25;
  vec3 light = mix(GREEN, TEAL, ramp(0., .35, above)) * exp(-above / (.035 + rays * .2)) * (.14 + sq(rays) * 1.3);
  light += VIOLET * ramp(.08, .45, above) * ramp(.9, .3, above) * sq(rays) * (.36 + uCombo * .3);
  light += vec3(.4, .6, .35) * halo(up - .01, .02) * sq(broad.y) * .5;
  light = mix(light, PINK * (.3 + rays * .7), ramp(.1, .0, up) * min(uCombo + surge, 1.));
  vec3 rainbow = toLinear(.6 + .4 * cos(TAU * (vPlace.x * 3. + above - uTime * .05 + vec3(0., .33, .67))));
  light = mix(light, rainbow * peak(light) * 1.5, uTransformed);
  light = mix(light, vec3(2., .02, .06) * peak(light), uDanger * .9);
  gl_FragColor = vec4(graded(light * hem * vStyle.y * (.95 + surge * .8 + uBeat * .08)), 0.);
}`;

export function addCurtains(kit: Kit, uniforms: Uniforms): void {
  const ribbons = HEMS.map((hem, n) => {
    const points = hem.map(([right, up]) => inSky(right, up, ALTITUDE / Math.sin((up * Math.PI) / 180)));
    return createRibbon(kit, points, ALTITUDE * 1.1, n + 1);
  });
  const curtains = mergeGeometries([...ribbons, createRibbon(kit, COIL, 22, 0)]);
  kit.mesh(curtains, kit.unlit({ vertex: SHAPE, fragment: PAINT, uniforms }));
}
