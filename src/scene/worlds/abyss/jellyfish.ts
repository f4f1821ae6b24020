import { type IUniform, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Kit } from '../kit/kit.ts';
import { atBearing } from '../kit/layout.ts';
import { SEA_LIGHT } from './light.ts';

/** Each one's bearing, distance, height and radius. The first is the giant. */
const JELLYFISH = [
  [24, 104, 34, 11.2],
  [-16.5, 58, 13.5, 1.7],
  [-29, 84, 36, 2.4],
  [13, 110, 51, 3],
  [-55, 100, 26, 6],
  [60, 115, 30, 6],
  [-12, 130, 58, 2.4],
  [-82, 110, 30, 5],
  [85, 105, 24, 4],
];
const ARMS = 5;

/**
 * The geometry is a stack of unit squares: x runs across a part, y along it, and z says which part it is.
 * The bell is -2, its core is -1, the frilled arms follow, and the rest are tentacles. A quad makes them all leap.
 */
const JELLY_VERTEX = /* glsl */ `
uniform float uLeap;
out vec3 vPart, vWorld, vNormal;
out float vHue;
const float ARMS = ${ARMS}., HEM = 1.8, GOLDEN_ANGLE = 2.4;

vec3 onBell(float around, float down, float phase) {
  float squeeze = (sin(phase - down * 2.) * .1 + uLeap * .22) * down * down;
  float radius = sin(down * HEM) * (1. - squeeze) * (1. + .035 * cos(around * 16.) * down * down);
  return vec3(sin(around) * radius, cos(down * HEM) * (.7 + squeeze), cos(around) * radius);
}

void main() {
  float own = float(gl_InstanceID), part = position.z, along = position.y, phase = uTime * 1.2 + own * 2.;
  float around = part < 0. ? position.x * TAU : part * GOLDEN_ANGLE;
  vec3 point = onBell(around, part < 0. ? along : 1., phase);
  vNormal = point * vec3(1., 1.8, 1.);
  if (part == -1.) point = point * vec3(.55, .6, .55) + vec3(0., .05, 0.);
  if (part >= 0.) {
    bool arm = part < ARMS;
    point.xz *= arm ? .2 + along * .25 : 1. - sin(along * 2.6) * (.3 + uLeap * .3);
    point.y += (arm ? .35 : 0.) - along * (2. + fract(part * .37) * .9 + uLeap * .5);
    point.xz += sin(vec2(7., 5.) * along - phase + part) * along * .16 + vec2(-uSteer * .45 * along * along, 0.);
    float width = arm ? (.2 + .09 * sin(along * 46. + part * 2. + position.x * 2. - phase)) * sqrt(1.001 - along) : .022;
    point += vec3(viewMatrix[0].x, 0., viewMatrix[2].x) * (position.x * 2. - 1.) * width;
  }
  point = turned(point, normalize(vec3(-.6, 0., 1.)), .2 * cos(own * 2.) + sin(phase * .2) * .06);
  point.y += sin(phase - 1.5) * .06 + uLeap * .4;
  vPart = position;
  vHue = own * .31;
  vWorld = (instanceMatrix * vec4(point, 1.)).xyz;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.);
}`;

/** Light runs down the tentacles, brighter with the combo. */
const JELLY_FRAGMENT = /* glsl */ `${SEA_LIGHT}
uniform float uLeap;
in vec3 vPart, vWorld, vNormal;
in float vHue;
const float ARMS = ${ARMS}.;
const vec3 CORE = vec3(1., .42, .2);

void main() {
  float along = clamp(vPart.y, 0., 1.), across = abs(vPart.x * 2. - 1.), cover = 0.;
  float hue = vHue + uTransformed * (along + uTime * .2);
  vec3 flesh = livingLight(hue + .02), edge = livingLight(hue + .42), light;
  float rim = 1. - abs(dot(normalize(vNormal), normalize(cameraPosition - vWorld)));
  if (vPart.z < -1.5) {
    float ribs = cos(vPart.x * TAU * 16.), canals = ramp(.88, 1., -ribs) * along;
    float beads = halo(along - .95, .02) * ramp(0., 1., cos(vPart.x * TAU * 48.));
    light = mix(flesh, edge, rim * rim) * (.07 + rim * rim * rim * 1.1 + ribs * .025) + flesh * canals * .4 + edge * (beads * 2. + halo(along - 1., .04) * .5);
    cover = .42;
  } else if (vPart.z < -.5) {
    light = mix(flesh, CORE, 1. - rim) * sq(1. - rim) * (.5 + .2 * cos(vPart.x * TAU * 8.) * along) * ramp(1., .6, along) * (1.3 + uBeat * .4);
  } else if (vPart.z < ARMS - .5) {
    float frill = across + .16 * sin(along * 170. + vPart.z * 3.) + .1 * sin(along * 71.);
    cover = ramp(.85, .72, frill) * ramp(1., .7, along) * ramp(0., .1, along) * .3;
    light = flesh * (.35 + 2.4 * halo(frill - .72, .14)) * cover;
  } else {
    float pulse = ramp(.8, 1., sin(along * 12. - uTime * 2.5 + vPart.z));
    light = edge * max(1. - across, 0.) * ramp(1., .5, along) * (.45 + pulse * (.9 + uCombo * 4.));
  }
  float clear = 1. - fogAt(vWorld) * .6;
  gl_FragColor = vec4(graded(light) * (1. + uLeap * .5 + uCombo * .3 + uDanger * 1.5), cover) * clear;
}`;

export function addJellyfish(kit: Kit, leap: IUniform<number>): void {
  const square = (part: number, across: number, along: number) =>
    new PlaneGeometry(1, 1, across, along).translate(0.5, 0.5, part);
  const strands = Array.from({ length: ARMS + kit.segments(18) }, (_, part) =>
    square(part, 1, kit.segments(part < ARMS ? 30 : 12)),
  );
  const bell = square(-2, kit.segments(32), kit.segments(9));
  const geometry = mergeGeometries([bell, ...strands, square(-1, kit.segments(14), 4)]);
  const material = kit.unlit({ vertex: JELLY_VERTEX, fragment: JELLY_FRAGMENT, uniforms: { uLeap: leap } });
  kit.instances(geometry, material, {
    count: kit.segments(JELLYFISH.length),
    place(jellyfish, index) {
      const [degrees, distance, height, radius] = JELLYFISH[index];
      jellyfish.position.copy(atBearing(degrees, distance)).setY(height);
      jellyfish.scale.setScalar(radius);
    },
  });
}
