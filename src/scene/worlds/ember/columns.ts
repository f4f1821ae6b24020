import { CircleGeometry, CylinderGeometry, MathUtils } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Uniforms } from '../../materials/lit-material.ts';
import type { Kit } from '../kit/kit.ts';
import { FIRE } from './fire.ts';

/** Each outcrop's middle, its reach in x and z, its greatest height, and its columns' radius. The first carries the wells. */
const OUTCROPS = [
  { x: 0, z: -1, across: 19, deep: 7.5, height: 0, radius: 1.15 },
  { x: -62, z: -62, across: 35, deep: 25, height: 39, radius: 1.75 },
  { x: -25, z: -9, across: 7, deep: 5, height: 3.5, radius: 1.1 },
  { x: 27, z: -10, across: 8, deep: 6, height: 5.5, radius: 1.1 },
  { x: 42, z: -75, across: 12, deep: 10, height: 7, radius: 2 },
  { x: -48, z: -190, across: 22, deep: 18, height: 42, radius: 3.4 },
  { x: -105, z: -15, across: 22, deep: 24, height: 30, radius: 3.4 },
  { x: 98, z: -35, across: 20, deep: 22, height: 27, radius: 3.2 },
];
/** Columns reach this far under the floor, so that they can rise. */
const LENGTH = 60;

/** Packs an outcrop with hexagons, in ragged steps up to its middle. A lower tier has fewer and wider ones. */
function packOutcrop(kit: Kit, outcrop: (typeof OUTCROPS)[number]) {
  const radius = outcrop.radius / kit.detail ** 0.3;
  const reach = Math.ceil(Math.max(outcrop.across, outcrop.deep) / radius);
  const columns = [];
  for (let row = -reach; row <= reach; row++) {
    for (let place = -reach; place <= reach; place++) {
      const [x, z] = [(place + (row % 2) / 2) * radius * Math.sqrt(3), row * radius * 1.5];
      const out = Math.hypot(x / outcrop.across, z / outcrop.deep) + kit.random(-0.07, 0.07);
      if (out > 1) continue;
      const rise = outcrop.height * MathUtils.smoothstep(1 - out, -0.05, 0.72) * kit.random(0.86, 1);
      const top = rise - MathUtils.smoothstep(out, 0.6, 1) * kit.random(0.2, 1.9) - 0.02;
      columns.push({ x: outcrop.x + x, z: outcrop.z + z, top, radius });
    }
  }
  return columns;
}

/** All but the wells' own rise with the combo. A move plays them like keys, a clear rolls through them, and danger shakes them. */
const SHAPE = /* glsl */ `
uniform float uQuadSurge, uClearSurge;
in vec4 aSeed;
out vec3 vColumn;  // its seed, 1 if it may rise, the point's height from its top
const float LOWEST = -4.;

void shape(inout vec3 point, inout vec3 direction) {
  vec3 top = instanceMatrix[3].xyz;
  float away = length(top.xz), free = step(20.5, away), size = length(instanceMatrix[0].xyz);
  float wave = uClearSurge * (.7 + .7 * sin(away * .45 - uTime * 2.)) + uQuadSurge * aSeed.z * 2.;
  float key = uStir * aSeed.w * max(sign(top.x) * uSteer + .3, 0.);
  float lift = uCombo * (1. + sq(aSeed.x) * 5.) + wave + key + sin(uTime * 9. + aSeed.y * TAU) * uDanger * .12;
  float raised = free * size * (lift + dot(point.xz, aSeed.yz - .5) * .3);
  // A shaft ends just under the lava, since its hidden length would cost as much to draw as the rest of the world.
  point.y = max(point.y, LOWEST - top.y - raised);
  vColumn = vec3(aSeed.x, free, point.y);
  point.y += raised;
}`;

/** Lava lights the columns from below and shows in their joints, at a drop or in a combo. A stream of it pours down the great cliff's steps. */
const PAINT = /* glsl */ `${FIRE}
in vec3 vColumn;
const vec2 DOWNHILL = vec2(.7, .714);
const float STREAM_LENGTH = 30.;

void paint(inout Surface surface) {
  float upright = 1. - abs(surface.normal.y), above = vWorld.y - lavaLevel();
  vec4 grain = noise(vec2(vWorld.x + vWorld.z * .7, vWorld.y * 1.5 + vWorld.z * .9) * 1.7);
  float joint = ramp(.035, .0, abs(fract(vColumn.z * (.12 + vColumn.x * .14) + vColumn.x * 7. + grain.x * .03) - .5)) * upright;
  vec2 corner = abs(vLocal.xz);
  float rim = ramp(.76, .86, max(corner.x, corner.x * .5 + corner.y * .866)) * (1. - upright);

  vec2 fromSpring = vWorld.xz - SPRING.xz;
  float fromStream = distance(fromSpring, DOWNHILL * clamp(dot(fromSpring, DOWNHILL), 0., STREAM_LENGTH));
  vec2 along = vec2(vWorld.x - vWorld.z * .5, vWorld.y * .42 - vWorld.z * .3 + uTime * 1.3);
  vec4 flow = noise(along * vec2(.7, .45)) * .5 + noise(along * vec2(2.8, 1.5)) * .5;
  float stream = ramp(2.6, .2, fromStream + flow.y * 4.4 - 2.2 - uCombo * 1.5);

  surface.normal = normalize(surface.normal + (grain.xyz - .5) * .4);
  surface.color = vec3(.055, .055, .075) * (.3 + vColumn.x * .8 + grain.w * .7) * (1. - joint * .7 - rim * .4) * (1. - stream);
  surface.color *= mix(.25, 1., max(ramp(-9., 0., vColumn.z), 1. - upright)) * mix(vec3(1.1, .9, .75), vec3(1.), vColumn.y);
  surface.gloss = .12;
  surface.glow = fire(.6) * (exp(-max(above, 0.) * 1.7) + (halo(above, 2.) * .09 + halo(fromStream, 2.5) * .22) * (.3 + sq(surface.normal.x - .4))) * (.35 + grain.y * .75) * mix(.15, 1., upright);
  surface.glow += fire(stream * (.25 + ramp(.3, .75, flow.x) * .8 + halo(vColumn.z, 1.) * .15)) + fire((joint + rim) * mix(swell(uSinceDrop - length(vWorld.xz) / 40., .08, .6) * .6, uCombo * .75, vColumn.y));
}`;

export function addColumns(kit: Kit, uniforms: Uniforms): void {
  const columns = OUTCROPS.flatMap((outcrop) => packOutcrop(kit, outcrop));
  const shaft = new CylinderGeometry(1, 1, LENGTH, 6, 1, true).translate(0, -LENGTH / 2, 0);
  const cap = new CircleGeometry(1, 6, Math.PI / 2).rotateX(-Math.PI / 2);
  kit.instances(
    mergeGeometries([shaft, cap]),
    kit.lit({ vertex: SHAPE, fragment: PAINT, uniforms, flatShading: true }),
    {
      count: columns.length,
      shadow: true,
      place(column, index) {
        const { x, z, top, radius } = columns[index];
        column.position.set(x, top, z);
        column.scale.set(radius * 0.95, 1, radius * 0.95);
      },
    },
  );
}
