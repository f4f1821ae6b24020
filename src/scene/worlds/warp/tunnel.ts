import { BoxGeometry, PlaneGeometry } from 'three';
import type { Uniforms } from '../../materials/lit-material.ts';
import type { Kit } from '../kit/kit.ts';
import { Parts } from '../kit/parts.ts';
import { NEAR_FADE } from '../kit/shaders.ts';
import { COURSE, placeOnCourse } from './course.ts';

const RADIUS = 112;
const SIDES = 12;
const RINGS = 20;
const SIDE_LENGTH = 2 * RADIUS * Math.tan(Math.PI / SIDES);

const RING_SHAPE = /* glsl */ `${COURSE}
in vec4 aFinish;
out vec3 vGlow;
out float vLamp;

void shape(inout vec3 point, inout vec3 direction) {
  float start = float(gl_InstanceID) / ${RINGS}., depth = depthOf(start);
  // A ring grows from nothing at the gate, and thins to nothing behind the camera.
  float grown = ramp(GATE_DEPTH, GATE_DEPTH - 60., depth) * ramp(GATE_DEPTH - TUNNEL_LENGTH, GATE_DEPTH - TUNNEL_LENGTH + 60., depth);
  point = mix(vec3(normalize(point.xy) * ${RADIUS}., 0.), point, grown);
  point = bent(point - AXIS * depth);
  vLamp = aFinish.a;
  vGlow = hueAt(start * 4.) * (1. + uBeat * .3 + uStir * .4 + pulseAt(depth) * 3.);
}`;

/** The rings are dark metal, with rows of windows that show their size. */
const RING_PAINT = /* glsl */ `
in vec3 vGlow;
in float vLamp;

void paint(inout Surface surface) {
  vec2 at = vec2(atan(vLocal.x, vLocal.y) / TAU * 720., vLocal.z * 1.1 + length(vLocal.xy) * step(2.95, abs(vLocal.z)));
  vec2 inCell = abs(fract(at) - .5);
  float plates = .35 + random(at / vec2(5., 2.)).x;
  float blur = length(fwidth(at));
  float window = ramp(.3 + blur * .5, .25 - blur * .5, max(inCell.x, inCell.y * 1.4)) * ramp(1., .2, blur) * step(1.15, plates);
  float inward = ramp(${RADIUS + 9}., ${RADIUS - 4}., length(vLocal.xy));
  // The lamps that sweep past behind the wells are the dimmest.
  float lamp = mix(.6, 2.2, ramp(150., 330., length(vWorld)));
  surface.color = vec3(.06, .06, .13) * plates;
  surface.gloss = .15;
  surface.glow = vGlow * mix((.002 + sq(sq(inward)) * .05) * plates, lamp, vLamp) + (vGlow * .3 + vec3(.3, .2, .12)) * window;
}`;

/** Streaks of light line the wall. A combo turns more of them on. */
const PANE_VERTEX = /* glsl */ `${COURSE}
in vec4 aSeed;
out vec2 vCorner;
out vec3 vLight;

void main() {
  float start = (floor(aSeed.x * ${RINGS}.) + .5) / ${RINGS}., depth = depthOf(start);
  float place = floor(aSeed.y * ${SIDES * 5}.), side = floor(place / 5.), lane = place - side * 5. - 2.;
  vec3 point = vec3((lane + position.x * .45) * ${(SIDE_LENGTH / 5).toFixed(2)}, ${RADIUS + 3}., position.y * (20. + aSeed.w * 36.) - depth);
  float on = .22 + ramp(0., .15, .2 + uCombo + uTransformed + jump() - aSeed.z);
  vCorner = position.xy;
  vLight = hueAt(start * 4.) * (on + pulseAt(depth)) * ramp(GATE_DEPTH, GATE_DEPTH - 160., depth) * ramp(-200., -100., depth);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(bent(turned(point, AXIS, side * TAU / ${SIDES}.)), 1.);
}`;

const PANE_FRAGMENT = /* glsl */ `
in vec2 vCorner;
in vec3 vLight;

void main() {
  float streak = sq(1. - abs(vCorner.x) * 2.) * sq(vCorner.y + .5) * ramp(.5, .4, vCorner.y);
  gl_FragColor = vec4(graded(vLight * streak * .7), 0.);
}`;

/** Stars rush by, and stretch as play heats up. */
const STARS = /* glsl */ `${COURSE}${NEAR_FADE}
Particle particle(vec4 seed) {
  float depth = GATE_DEPTH - fract(seed.x + uTime * (.12 + seed.w * .1)) * TUNNEL_LENGTH, angle = seed.y * TAU;
  vec3 point = bent(vec3(vec2(cos(angle), sin(angle)) * mix(50., 170., seed.z), -depth));
  float stretch = 7. + uEnergy * 8. + uCombo * 12. + jump() * 60.;
  vec3 light = (hueAt(seed.w) + .3) * 1.8 * ramp(GATE_DEPTH, GATE_DEPTH - 150., depth) * (1. - uDim * .75);
  return Particle(point, .2 + jump() * .25, light * nearFade(point), AXIS * stretch);
}`;

function ringGeometry() {
  const [metal, lamp] = [{ color: '#fff' }, { color: '#fff', glow: 1 }];
  const parts = new Parts();
  for (let side = 0; side < SIDES; side++) {
    const turn = (side / SIDES) * Math.PI * 2;
    const corner = turn + Math.PI / SIDES;
    parts.add(new BoxGeometry(SIDE_LENGTH, 5, 6).translate(0, RADIUS + 2, 0).rotateZ(turn), metal);
    parts.add(
      new BoxGeometry(SIDE_LENGTH * 0.8, 0.5, 0.8).translate(0, RADIUS - 0.6, 2.8).rotateZ(turn),
      lamp,
    );
    parts.add(new BoxGeometry(7, 11, 11).translate(0, RADIUS + 4, 0).rotateZ(corner), metal);
    parts.add(new PlaneGeometry(1.2, 6).translate(0, RADIUS + 3, 5.7).rotateZ(corner), lamp);
  }
  return parts.merged();
}

export function addTunnel(kit: Kit, uniforms: Uniforms): void {
  const ring = kit.lit({ vertex: RING_SHAPE, fragment: RING_PAINT, uniforms, flatShading: true });
  placeOnCourse(kit.instances(ringGeometry(), ring, { count: RINGS }));
  const pane = kit.unlit({ vertex: PANE_VERTEX, fragment: PANE_FRAGMENT, uniforms });
  placeOnCourse(kit.instances(new PlaneGeometry(), pane, { count: kit.count(620), faint: true }));
  placeOnCourse(kit.particles({ count: kit.count(1100), vertex: STARS, uniforms, faint: true }));
}
