import { BoxGeometry, CapsuleGeometry, CylinderGeometry } from 'three';
import type { Kit } from '../kit/kit.ts';
import { atBearing, glslPoint, lathe } from '../kit/layout.ts';
import { Parts } from '../kit/parts.ts';
import { RAINBOW, RULED } from '../kit/shaders.ts';
import { Surge } from '../kit/surge.ts';

const HALF_LENGTH = 23;
const RADIUS = 7;

/** The ship lies along its x axis. It drifts with the piece, and for a quad it raises its nose and climbs. */
const FLIGHT = /* glsl */ `
uniform float uClimb;

vec3 shipTurned(vec3 point) {
  point = turned(point, vec3(0., 0., 1.), .05 * sin(uTime * .31) - .07 - uClimb * .16);
  return turned(point, vec3(0., 1., 0.), .08 * sin(uTime * .17) - .05 + uClimb * .3);
}

vec3 shipCentre() {
  return ${glslPoint(atBearing(23.2, 178).setY(56))} + vec3(uSteer * 2., sin(uTime * .4) + uClimb * 11., 0.);
}`;

const SHIP_SHAPE = /* glsl */ `${FLIGHT}
in vec4 aFinish;
out vec4 vFinish;

void shape(inout vec3 point, inout vec3 direction) {
  vFinish = aFinish;
  point = shipTurned(point) + shipCentre();
  direction = shipTurned(direction);
}`;

/** Its flanks are screens. They show a stack that dances to the beat and grows with the combo, and rings for a quad. */
const SHIP_PAINT = /* glsl */ `${RAINBOW}${RULED}
in vec4 vFinish;
const vec2 SCREEN = vec2(13., 4.);

vec3 screenLight(vec2 cell) {
  float level = noise(vec2(cell.x * .45, uTime * .8)).x * 6.5 + uBeat + uCombo * 4. + uStir - SCREEN.y;
  vec3 bars = rainbow(cell.x * .028 - cell.y * .02 + uTime * .03) * (.03 + ramp(.4, -.4, cell.y - level) * 1.6);
  vec3 rings = rainbow(length(cell) * .08 - uSinceQuad) * 2.6;
  return mix(bars, rings, max(swell(uSinceQuad, .3, 4.), uTransformed));
}

void paint(inout Surface surface) {
  float hull = step(.2, vFinish.b) * step(vFinish.a, 0.);
  float ribs = max(ruled(atan(vLocal.y, vLocal.z) * 20. / TAU, .08), ruled(vLocal.x / 3.25, .04)) * hull;
  float edge = roundBox(vLocal.xy, SCREEN, .5), screen = step(edge, 0.) * hull;
  float pixels = (1. - ruled(vLocal.x, .2)) * (1. - ruled(vLocal.y, .2));
  vec3 street = toLinear(uAccent2) * ramp(.1, -1., surface.normal.y) * .16;
  vec3 rim = toLinear(uAccent) * sq(grazing(surface.normal)) * ramp(-.4, .8, surface.normal.y) * .5;
  surface.color = vFinish.rgb * (1. - ribs * .6) * (1. - screen);
  surface.gloss = .55;
  surface.glow = vFinish.rgb * vFinish.a + (street + rim) * (1. - ribs * .7) * (1. - screen);
  surface.glow += screenLight(floor(vLocal.xy) + .5) * pixels * screen + toLinear(uAccent) * halo(edge - .3, .09) * hull * 1.6;
  surface.fog = .45;
}`;

/** The ship carries the first two searchlights. All follow the piece, and in danger they cross over the wells. */
const BEAM_VERTEX = /* glsl */ `${FLIGHT}
in vec4 aSeed;
out vec3 vNormal, vWorld;
out float vAlong;

void main() {
  bool carried = gl_InstanceID < 2;
  float side = float(gl_InstanceID % 2) * 2. - 1., reach = carried ? 85. : 300.;
  vec3 lamp = carried ? shipCentre() + shipTurned(vec3(side * 4. - 2., -9., 0.)) : instanceMatrix[3].xyz;
  float sweep = sin(uTime * (.15 + aSeed.x * .15) + aSeed.y * TAU) * .35 + uSteer * .3;
  vec3 aim = normalize(vec3(sweep + side * (.2 + uClimb * .5), carried ? -1. : 1., .1));
  aim = normalize(mix(aim, normalize(vec3(0., 75., -150.) - lamp), uDanger * .9));
  vec3 across = normalize(cross(aim, vec3(.01, .01, 1.)));
  vAlong = position.y + .5;
  vNormal = across * position.x + cross(across, aim) * position.z;
  vWorld = lamp + aim * vAlong * reach + vNormal * (.3 + vAlong * reach * (carried ? .12 : .05));
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.);
}`;

const BEAM_FRAGMENT = /* glsl */ `
in vec3 vNormal, vWorld;
in float vAlong;

void main() {
  float thick = sq(dot(normalize(vNormal), normalize(cameraPosition - vWorld)));
  float rain = .75 + .5 * noise(vec2(vWorld.x * 1.5 - vWorld.y * .2, vWorld.y * .1 + uTime * 5.)).x;
  vec3 tint = mix(vec3(.3, .6, 1.), ALARM * 2.5, uDanger);
  gl_FragColor = vec4(graded(tint * thick * thick * rain * sq(1. - vAlong) * ramp(0., .04, vAlong) * (.16 + halo(vAlong, .1) * .6)), 0.);
}`;

function shipGeometry(kit: Kit) {
  const dark = { color: '#2a3048' };
  const rows = kit.segments(26);
  const outline = Array.from({ length: rows + 1 }, (_, row): [number, number] => {
    const along = -Math.cos((row / rows) * Math.PI);
    return [RADIUS * Math.sqrt(1 - along ** 2) * (1 + along * 0.17), along * HALF_LENGTH];
  });
  const parts = new Parts().add(lathe(outline, kit.segments(28)).rotateZ(Math.PI / 2), { color: '#66708f' });
  const pod = (radius: number, length: number) =>
    new CapsuleGeometry(radius, length, 2, 8).rotateZ(Math.PI / 2);
  for (let fin = 0; fin < 4; fin++) {
    const turn = (fin * Math.PI) / 2;
    const blade = new CylinderGeometry(2.2, 4.6, 6, 4).scale(1, 1, 0.08).rotateZ(-0.3);
    parts.add(blade.translate(18.5, 4.8, 0).rotateX(turn), dark);
    const tip = new BoxGeometry(4.4, 0.25, 0.4).rotateZ(-0.3).translate(19.4, 7.7, 0);
    parts.add(tip.rotateX(turn), { color: '#ff3d85', glow: 4 });
  }
  parts.add(pod(1.5, 9).translate(-2, -7.7, 0), dark);
  for (let x = -6; x < 3; x += 1.2)
    parts.box({ x, y: -8.3, z: 0 }, [0.7, 0.6, 3.05], { color: '#ffc078', glow: 3 });
  for (const z of [-4.5, 4.5]) {
    parts.add(pod(0.9, 2.6).translate(8, -5.8, z), dark);
    parts.add(pod(0.5, 2).translate(10, -5.8, z), { color: '#4dc3ff', glow: 5 });
  }
  return parts.merged();
}

export function addAirship(kit: Kit): Surge {
  const uClimb = new Surge(kit.shared.uSinceQuad, 1.6);
  const uniforms = { uClimb };
  kit.mesh(shipGeometry(kit), kit.lit({ vertex: SHIP_SHAPE, fragment: SHIP_PAINT, uniforms }));
  const bearings = [0, 0, -25, -16, 14, -58, 58, 80];
  const beam = kit.unlit({ vertex: BEAM_VERTEX, fragment: BEAM_FRAGMENT, uniforms });
  kit.instances(new CylinderGeometry(1, 1, 1, 12, 1, true), beam, {
    count: bearings.length,
    place: (copy, index) => copy.position.copy(atBearing(bearings[index], 260).setY(-60)),
  });
  return uClimb;
}
