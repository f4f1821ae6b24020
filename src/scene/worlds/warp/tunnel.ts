import { BoxGeometry, PlaneGeometry } from 'three';
import type { Kit } from '../kit/kit.ts';
import { Parts } from '../kit/parts.ts';
import { NEAR_FADE, RULED } from '../kit/shaders.ts';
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

/** The rings are dark metal, which their own lamps light. */
const RING_PAINT = /* glsl */ `${RULED}
in vec3 vGlow;
in float vLamp;

void paint(inout Surface surface) {
  float turn = atan(vLocal.x, vLocal.y) / TAU, plates = 1. - ruled(turn * 96., .08) * .8;
  float inward = ramp(${RADIUS + 9}., ${RADIUS - 4}., length(vLocal.xy));
  // The lamps that sweep past behind the wells are the dimmest.
  float lamp = mix(.6, 2.2, ramp(150., 330., length(vWorld)));
  surface.color = vec3(.06, .06, .13) * plates;
  surface.gloss = .15;
  surface.glow = vGlow * mix((.004 + sq(inward) * .06) * plates, lamp, vLamp);
}`;

/** Panes of light line the wall. A combo turns more of them on. */
const PANE_VERTEX = /* glsl */ `${COURSE}
in vec4 aSeed;
out vec2 vCorner;
out vec3 vLight;

void main() {
  float start = (floor(aSeed.x * ${RINGS}.) + .5) / ${RINGS}., depth = depthOf(start);
  float place = floor(aSeed.y * ${SIDES * 5}.), side = floor(place / 5.), lane = place - side * 5. - 2.;
  vec3 point = vec3((lane + position.x * .9) * ${(SIDE_LENGTH / 5).toFixed(2)}, ${RADIUS + 3}., position.y * (10. + aSeed.w * 18.) - depth);
  float on = .22 + ramp(0., .15, .2 + uCombo + uTransformed - aSeed.z);
  vCorner = position.xy;
  vLight = hueAt(start * 4.) * (on + pulseAt(depth)) * ramp(GATE_DEPTH, GATE_DEPTH - 160., depth) * ramp(-200., -100., depth);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(bent(turned(point, AXIS, side * TAU / ${SIDES}.)), 1.);
}`;

const PANE_FRAGMENT = /* glsl */ `
in vec2 vCorner;
in vec3 vLight;

void main() {
  float edge = ramp(.42, .5, max(abs(vCorner.x), abs(vCorner.y)));
  gl_FragColor = vec4(graded(vLight * (.025 + sq(vCorner.y + .5) * .16 + edge * .2)), 0.);
}`;

/** Stars rush by, and stretch as play heats up. */
const STARS = /* glsl */ `${COURSE}${NEAR_FADE}
Particle particle(vec4 seed) {
  float depth = GATE_DEPTH - fract(seed.x + uTime * (.12 + seed.w * .1)) * TUNNEL_LENGTH, angle = seed.y * TAU;
  vec3 point = bent(vec3(vec2(cos(angle), sin(angle)) * mix(50., 170., seed.z), -depth));
  float stretch = 4. + uEnergy * 8. + swell(uSinceQuad, .4, 3.) * 16.;
  vec3 light = (hueAt(seed.w) + .3) * 1.8 * ramp(GATE_DEPTH, GATE_DEPTH - 150., depth) * (1. - uDim * .75);
  return Particle(point, .2, light * nearFade(point), AXIS * stretch);
}`;

function ringGeometry() {
  const [metal, lamp] = [{ color: '#fff' }, { color: '#fff', glow: 1 }];
  const parts = new Parts();
  for (let side = 0; side < SIDES; side++) {
    const turn = (side / SIDES) * Math.PI * 2;
    const corner = turn + Math.PI / SIDES;
    parts.add(new BoxGeometry(SIDE_LENGTH, 5, 6).translate(0, RADIUS + 2, 0).rotateZ(turn), metal);
    parts.add(
      new BoxGeometry(SIDE_LENGTH * 0.8, 0.55, 1).translate(0, RADIUS - 0.6, 2.8).rotateZ(turn),
      lamp,
    );
    parts.add(new BoxGeometry(7, 11, 11).translate(0, RADIUS + 4, 0).rotateZ(corner), metal);
    parts.add(new PlaneGeometry(1.2, 6).translate(0, RADIUS + 3, 5.7).rotateZ(corner), lamp);
  }
  return parts.merged();
}

export function addTunnel(kit: Kit): void {
  const ring = kit.lit({ vertex: RING_SHAPE, fragment: RING_PAINT, flatShading: true });
  placeOnCourse(kit.instances(ringGeometry(), ring, { count: RINGS }));
  const pane = kit.unlit({ vertex: PANE_VERTEX, fragment: PANE_FRAGMENT });
  placeOnCourse(kit.instances(new PlaneGeometry(), pane, { count: kit.count(620) }));
  placeOnCourse(kit.particles({ count: kit.count(1100), vertex: STARS }));
}
