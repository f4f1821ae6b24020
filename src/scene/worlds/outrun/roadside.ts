import { BufferGeometry, CylinderGeometry, DoubleSide, TorusGeometry, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Kit } from '../kit/kit.ts';
import { DRIVE } from './drive.ts';

const FRONDS = 12;
const UP = new Vector3(0, 1, 0);
const GATES = 4;

/** An arching frond, with a hanging leaflet on each side of each step along it. */
function createFrond(kit: Kit, lift: number, turn: number): Vector3[] {
  const steps = kit.segments(13);
  const spine = (along: number) =>
    new Vector3(along * (0.36 - lift * 0.1), along * lift * 0.36 - along ** 2 * 0.19, 0);
  return Array.from({ length: steps * 2 }, (_, n) => {
    const along = Math.floor(n / 2) / steps;
    const reach = 0.075 * Math.sin(0.35 + along * 2.5);
    const tip = spine(along + 0.14).add(new Vector3(0, -reach, n % 2 ? reach * 0.6 : -reach * 0.6));
    return [spine(along), spine(along + 1.1 / steps), tip].map((point) => point.applyAxisAngle(UP, turn));
  }).flat();
}

/** A straight palm of height 1, which its shader bends. */
function createPalm(kit: Kit): BufferGeometry {
  const leaves = Array.from({ length: FRONDS }, (_, n) =>
    createFrond(kit, (n / FRONDS) * 1.35 - 0.15, n * 2.4),
  );
  const crown = new BufferGeometry().setFromPoints(leaves.flat()).translate(0, 1, 0);
  crown.computeVertexNormals();
  const trunk = new CylinderGeometry(0.009, 0.02, 1, 4, 6, true).translate(0, 0.5, 0);
  return mergeGeometries([crown, trunk.deleteAttribute('uv').toNonIndexed()]);
}

/** Palms bow with the piece and in the wind of a quad. They shrink away once they are out of the resting view. */
const PALM_SHAPE = /* glsl */ `${DRIVE}
in vec4 aSeed;
uniform float uPalms;
const float REACH = 440.;

void shape(inout vec3 point, inout vec3 direction) {
  float index = float(gl_InstanceID), side = mod(index, 2.) * 2. - 1., z = passing(index / uPalms, REACH);
  float size = (19. + aSeed.x * 9.) * ramp(-REACH, 70. - REACH, z) * ramp(-4., -14., z), bend = sq(min(point.y, 1.));
  point = turned(point, vec3(0., 1., 0.), aSeed.y * TAU);
  point.y += sin(uTime * 3. + point.x * 20. + aSeed.z * TAU) * length(point.xz) * (.03 + uStir * .08);
  point.xz += bend * vec2((aSeed.z - .5) * .3 + uSteer * .07, swell(uSinceQuad, .3, 2.) * .3);
  point = point * size + vec3(side * (ROAD_EDGE + 8. + aSeed.w * 9.), 0., z);
}`;

const PALM_PAINT = /* glsl */ `${DRIVE}
void paint(inout Surface surface) {
  float bands = step(.88, fract(vLocal.y * 22.)) * ramp(.45, 0., vLocal.y);
  surface.color = vec3(.012, .004, .03);
  surface.glow = coolNeon(vWorld.z) * bands * .9 + hotNeon() * ramp(.16, .4, length(vLocal.xz)) * (.1 + uCombo);
}`;

/** Gates span the road. A quad rolls them over by one side, each a little after the last. */
const GATE_SHAPE = /* glsl */ `${DRIVE}
out float vTint;
const float REACH = 560., RADIUS = 41.;

void shape(inout vec3 point, inout vec3 direction) {
  float index = float(gl_InstanceID), z = passing(index / ${GATES}., REACH);
  vec3 spine = vec3(normalize(point.xy), 0.);
  float thickness = ramp(-REACH, 150. - REACH, z) * ramp(-4., -25., z);
  float roll = ramp(0., 1.4, uSinceQuad + z / REACH) * TAU / 6. - uSteer * .05;
  point = turned(mix(spine, point, thickness) * RADIUS, vec3(0., 0., 1.), roll) + vec3(0., 9., z);
  vTint = mod(index, 2.);
}`;

const GATE_PAINT = /* glsl */ `${DRIVE}
in float vTint;

void paint(inout Surface surface) {
  // The tube runs along the frame's near edge, and is white hot in its middle.
  float tube = ramp(.002, .009, vLocal.z);
  surface.color = vec3(.03, .02, .07);
  surface.gloss = .7;
  surface.glow = mix(hotNeon(), coolNeon(vWorld.z), vTint) * (.12 + tube * (3. + uBeat * .6 + clearWave(vWorld.z) * 3.)) + sq(sq(tube)) * .5;
}`;

export function addRoadside(kit: Kit): void {
  const count = kit.segments(13) * 2;
  const uniforms = { uPalms: { value: count } };
  const palm = kit.lit({
    vertex: PALM_SHAPE,
    fragment: PALM_PAINT,
    flatShading: true,
    side: DoubleSide,
    uniforms,
  });
  kit.instances(createPalm(kit), palm, { count });
  const gate = kit.lit({ vertex: GATE_SHAPE, fragment: GATE_PAINT, flatShading: true });
  kit.instances(new TorusGeometry(1, 0.009, 4, 6), gate, { count: GATES });
}
