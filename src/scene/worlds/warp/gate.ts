import { BoxGeometry, CircleGeometry, ConeGeometry, OctahedronGeometry } from 'three';
import type { Uniforms } from '../../materials/lit-material.ts';
import { ClearedCubes } from '../kit/cleared-cubes.ts';
import type { Kit } from '../kit/kit.ts';
import { lathe } from '../kit/layout.ts';
import { Parts } from '../kit/parts.ts';
import { PAINT_GLOW, RULED } from '../kit/shaders.ts';
import { COURSE, placeOnCourse } from './course.ts';

/** The gate's parts are this many times larger than their geometry. */
const SCALE = 1.25;
const OPENING = 34;
/** In a jump the gate grows by this share. */
const JUMP_GROWTH = 0.85;
const WHEELS = 3;

/** A quad turns the wheels against each other and draws them apart. A perfect clear leaves them tumbling. */
const GATE_SHAPE = /* glsl */ `${COURSE}
in vec4 aFinish;
out vec2 vPart;

void shape(inout vec3 point, inout vec3 direction) {
  float wheel = floor(aFinish.a / 2.), way = mod(wheel, 2.) * 2. - 1., opened = jump();
  vPart = vec2(wheel, mod(aFinish.a, 2.));
  point = turned(point, AXIS, way * (uTime * .04 + uQuads * TAU / 3. + uSteer * .2));
  point = turned(point, vec3(cos(wheel * 2.1), sin(wheel * 2.1), 0.), opened * .3 * wheel + uTransformed * sin(uTime * .6 + wheel * 2.));
  point = point * ${SCALE} * (1. + opened * (${JUMP_GROWTH} + .12 * wheel)) - AXIS * GATE_DEPTH;
}`;

/** Cleared lines light the marks around the wheels, one after another. */
const GATE_PAINT = /* glsl */ `${RULED}
in vec2 vPart;
const float LINES_PER_LAP = 40.;

void paint(inout Surface surface) {
  float turn = atan(vLocal.x, vLocal.y) / TAU + .5, radius = length(vLocal.xy);
  float marks = (1. - ruled(turn * LINES_PER_LAP, .3)) * step(abs(radius - ${OPENING + 9.5}), 1.1);
  float charged = ramp(0., 1., uLines - floor(turn * LINES_PER_LAP));
  vec3 amber = vec3(1., .42, .1);
  surface.color = vec3(.1, .1, .2) * (1. - ruled(turn * 36., .06) * .8);
  surface.gloss = .6;
  surface.glow = toLinear(uAccent2) * ramp(${OPENING + 8}., ${OPENING - 8}., radius) * .3 + toLinear(uAccent) * (.03 + .3 * sq(grazing(surface.normal)));
  surface.glow += mix(toLinear(uAccent) * .4, amber * 3., charged) * marks;
  surface.glow += mix(toLinear(uAccent2), amber * 1.4, step(1.5, vPart.x)) * vPart.y * (1.8 + uBeat * .6);
  surface.fog = .3;
}`;

const VORTEX_VERTEX = /* glsl */ `${COURSE}
out vec2 vAt;

void main() {
  vAt = position.xy / ${OPENING}.;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position * ${SCALE} * (1. + jump() * ${JUMP_GROWTH}) - AXIS * GATE_DEPTH, 1.);
}`;

/** Light winds into the gate. A clear feeds it, and in danger a black hole opens in it. */
const VORTEX_FRAGMENT = /* glsl */ `${COURSE}
in vec2 vAt;

void main() {
  float radius = length(vAt) + 1e-4;
  vec2 wound = turned(vec3(vAt / radius, 0.), AXIS, log(radius) * 2.2 + uTime * .35).xy;
  vec4 arms = clouds(wound * 2.3 + vec2(radius * 2., 9.));
  float fed = 1. + swell(uSinceClear, .8, 3.) * 1.2 + uCombo * .6;
  vec3 light = hueAt(.25 + radius * .45 + arms.y * .3 - .15) * (.04 + sq(ramp(.3, .8, arms.x)) * 1.3) * fed * (1. - jump() * .65);
  light += vec3(.7, 1., 1.) * sq(halo(radius, .2 * fed)) * 3. + toLinear(uAccent2) * halo(radius - 1., .04);
  light = graded(light) * ramp(0., .05, radius + .05 - uDanger * .7) + ALARM * halo(radius + .02 - uDanger * .7, .02) * uDanger * 2.;
  gl_FragColor = vec4(light, 1.) * ramp(1.1, 1., radius);
}`;

/** A cleared cube shoots ahead as a comet, and then circles the gate. */
const COMET_SHAPE = /* glsl */ `${COURSE}
in vec4 aOrigin, aSeed;
in vec3 aTint;
out vec3 vGlow;
const float FLIGHT_SECONDS = 2.4;

void shape(inout vec3 point, inout vec3 direction) {
  float age = aOrigin.w, flown = sq(ramp(0., FLIGHT_SECONDS * (.7 + aSeed.x * .6), age));
  vec3 ahead = normalize(GATE_CENTRE), outward = turned(normalize(cross(ahead, vec3(0., 1., 0.))), ahead, aSeed.y * TAU + uTime * (.1 + aSeed.w * .2));
  vec3 goal = GATE_CENTRE - ahead * 90. + outward * (60. + aSeed.z * 10.);
  point *= mix(.45, 1.4, flown) * ramp(0., .4, age);
  point += ahead * dot(point, ahead) * 60. * flown * (1. - flown);
  point += mix(aOrigin.xyz, goal, flown);
  vGlow = aTint * (1.5 + 2. * swell(age, .3, FLIGHT_SECONDS * 1.5));
}`;

/** A part's glow is twice its wheel's number, and one more for a lamp. */
function gateGeometry(kit: Kit) {
  const parts = new Parts();
  for (let wheel = 0; wheel < WHEELS; wheel++) {
    const [metal, lamp] = [0, 1].map((lit) => ({ color: '#fff', glow: wheel * 2 + lit }));
    const inner = OPENING + wheel * 7;
    const band = (outline: [number, number][]) => lathe(outline, kit.segments(54)).rotateX(Math.PI / 2);
    parts.add(
      band([
        [inner, -3],
        [inner + 5.5, -3],
        [inner + 5.5, 1],
        [inner + 4, 3],
        [inner + 1, 3],
        [inner, -3],
      ]),
      metal,
    );
    if (wheel === 0)
      parts.add(
        band([
          [inner + 3, 3.3],
          [inner + 2.3, 3.3],
        ]),
        lamp,
      );
    const teeth = [6, 0, 9][wheel];
    for (let tooth = 0; tooth < teeth; tooth++) {
      const turn = (tooth / teeth) * Math.PI * 2;
      const size = 1 + wheel * 0.3;
      parts.add(
        new ConeGeometry(4 * size, 12 * size, 4)
          .rotateZ(Math.PI)
          .translate(0, inner + wheel * 2, 2)
          .rotateZ(turn),
        metal,
      );
      parts.add(
        new BoxGeometry(1.1, 5 * size, 1).translate(0, inner + 2 + wheel * 2.6, 2 + 4 * size).rotateZ(turn),
        lamp,
      );
    }
  }
  return parts.merged();
}

export function addGate(kit: Kit, uniforms: Uniforms): ClearedCubes {
  placeOnCourse(
    kit.mesh(
      gateGeometry(kit),
      kit.lit({ vertex: GATE_SHAPE, fragment: GATE_PAINT, uniforms, flatShading: true }),
    ),
  );
  const vortex = kit.unlit({ vertex: VORTEX_VERTEX, fragment: VORTEX_FRAGMENT, uniforms });
  placeOnCourse(kit.mesh(new CircleGeometry(OPENING * 1.12, 32), vortex, { order: -1 }));
  const comet = kit.lit({ vertex: COMET_SHAPE, fragment: PAINT_GLOW });
  return new ClearedCubes(kit, new OctahedronGeometry(1), comet, kit.count(300), { faint: true });
}
