import { CylinderGeometry, ExtrudeGeometry, OctahedronGeometry, Shape, Vector3 } from 'three';
import type { Kit } from '../kit/kit.ts';
import { glslPoint } from '../kit/layout.ts';
import { Parts } from '../kit/parts.ts';
import { BRIDGE, BRIDGE_HEIGHT, PAGODA, SECOND_PAGODA, TERRACE_HEIGHT } from './places.ts';

const STONE = { color: '#77707c' };
const RAIL = { color: '#a02410', glow: 0.25 };
const LAMP = { color: '#ff9a30', glow: 2.2 };
const HALF_SPAN = 30;
const HALF_WIDTH = 3.5;
/** Each arch's place along the bridge, and its radius. With its reflection, an arch is a circle. */
const ARCHES = [
  [-20.5, 2.6],
  [-12.4, 4.3],
  [0, 6.8],
  [12.4, 4.3],
  [20.5, 2.6],
];

const STONE_SHAPE = /* glsl */ `
in vec4 aFinish;
out vec4 vFinish;

void shape(inout vec3 point, inout vec3 direction) { vFinish = aFinish; }`;

/** Lamps light the bridge's arches from within, brighter with the combo. A move flares the lamps on its side. */
const STONE_PAINT = /* glsl */ `
in vec4 vFinish;
const vec3 BRIDGE = ${glslPoint(BRIDGE)}, PAGODA = ${glslPoint(PAGODA)}, LAMPLIGHT = vec3(1., .4, .08);

void paint(inout Surface surface) {
  vec2 course = abs(surface.normal.y) > .7 ? vWorld.xz * vec2(.45, .7) : vec2((vWorld.x + vWorld.z) * .55, vWorld.y * 1.2);
  course.x += floor(course.y) * .5;
  vec2 inBlock = abs(fract(course) - .5);
  float masonry = (.7 + .5 * random(course).x) * (1. - .55 * ramp(.42, .5, max(inBlock.x, inBlock.y)));
  surface.color = vFinish.rgb * masonry * .7;
  surface.gloss = .3;

  vec3 onBridge = vWorld - BRIDGE;
  float toArch = 99.;
  ${ARCHES.map(([x, radius]) => `toArch = min(toArch, distance(onBridge.xy, vec2(${x}, 0.)) - ${radius});`).join('\n  ')}
  float vault = ramp(.12, .02, toArch) * .7 + ramp(.75, .6, toArch) * .22 + halo(toArch, 1.5) * .06;
  float lamplight = vault * step(abs(onBridge.z), ${HALF_WIDTH} + .1) * (1. + uCombo * 2.) + halo(distance(vWorld, PAGODA), 9.) * .4;
  float flare = 1. + uStir * max(.3 + sign(vWorld.x) * uSteer, 0.) * 2.;
  surface.glow = LAMPLIGHT * lamplight * masonry * (1. - uDanger * .7) + vFinish.rgb * vFinish.a * flare;
}`;

const deckHeight = (x: number) => 1 + (BRIDGE_HEIGHT - 1) * Math.cos(((x / HALF_SPAN) * Math.PI) / 2) ** 1.5;

function addLampPost(parts: Parts, foot: Vector3, height: number, lampRadius: number): void {
  const post = new CylinderGeometry(lampRadius * 0.35, lampRadius * 0.45, height, 3, 1, true);
  parts.add(post.translate(foot.x, foot.y + height / 2, foot.z), RAIL);
  const lamp = new OctahedronGeometry(lampRadius, lampRadius > 0.3 ? 1 : 0).scale(1, 1.3, 1);
  parts.add(lamp.translate(foot.x, foot.y + height + lampRadius, foot.z), LAMP);
}

/** A strip that follows the bridge's deck, between two heights above it. */
function railShape(from: number, to: number): Shape {
  const shape = new Shape().moveTo(-HALF_SPAN, deckHeight(HALF_SPAN) + from);
  for (let x = -HALF_SPAN + 3; x <= HALF_SPAN; x += 3) shape.lineTo(x, deckHeight(x) + from);
  for (let x = HALF_SPAN; x >= -HALF_SPAN; x -= 3) shape.lineTo(x, deckHeight(x) + to);
  return shape;
}

function bridge(): Parts {
  const side = new Shape().moveTo(-HALF_SPAN, 0);
  for (const [x, radius] of ARCHES) side.absarc(x, 0, radius, Math.PI, 0, true);
  side.lineTo(HALF_SPAN, 0);
  for (let x = HALF_SPAN; x >= -HALF_SPAN; x -= 3) side.lineTo(x, deckHeight(x));
  const body = new ExtrudeGeometry(side, { depth: HALF_WIDTH * 2, bevelEnabled: false, curveSegments: 9 });
  const parts = new Parts().add(body.translate(0, 0, -HALF_WIDTH), STONE);
  const rail = new ExtrudeGeometry(railShape(0.85, 1.1), { depth: 0.25, bevelEnabled: false });
  for (const z of [-HALF_WIDTH + 0.2, HALF_WIDTH - 0.2]) {
    parts.add(rail.clone().translate(0, 0, z), RAIL);
    for (let x = -27; x <= 27; x += 3) addLampPost(parts, new Vector3(x, deckHeight(x), z), 1.4, 0.27);
  }
  return parts;
}

function terrace(): Parts {
  const parts = new Parts()
    .add(new CylinderGeometry(17, 17.5, 1.4, 6).translate(0, 0.6, 0), STONE)
    .add(new CylinderGeometry(12.5, 13, TERRACE_HEIGHT, 6).translate(0, TERRACE_HEIGHT / 2 - 0.1, 0), STONE);
  for (let n = 0; n < 12; n++) {
    const foot = new Vector3().setFromCylindricalCoords(n % 2 ? 14.2 : 16.4, (n * Math.PI) / 6, 1.3);
    addLampPost(parts, foot, 1.8, 0.3);
  }
  return parts;
}

/** The wells' landing, with stepping stones that wind away to the pagoda. */
function addLanding(parts: Parts): void {
  parts.box({ x: 0, y: -0.4, z: -2.6 }, [17, 0.6, 8], STONE);
  for (const x of [-8, 8]) addLampPost(parts, new Vector3(x, 0.2, -6), 2.2, 0.36);
  const STONES = 16;
  for (let n = 0; n < STONES; n++) {
    const share = n / STONES;
    const foot = new Vector3(7, -0.3, -9.5).lerp(PAGODA, share * 0.9);
    foot.x += Math.sin(share * 7) * 5;
    parts.box(foot, [3.6, 0.65, 2.8], STONE);
    if (n % 3 === 2) addLampPost(parts, foot.setX(foot.x + 1.4), 2.6, 0.34);
  }
}

export function addStonework(kit: Kit): void {
  const parts = new Parts().place(bridge(), BRIDGE).place(terrace(), PAGODA).place(terrace(), SECOND_PAGODA);
  addLanding(parts);
  kit.mesh(parts.merged(), kit.lit({ vertex: STONE_SHAPE, fragment: STONE_PAINT, flatShading: true }));
}
