import { Color, CylinderGeometry, DoubleSide, Quaternion, Vector3 } from 'three';
import type { Kit } from '../kit/kit.ts';
import { lathe } from '../kit/layout.ts';
import { Parts } from '../kit/parts.ts';
import { SEA_LIGHT } from './light.ts';
import { REEFS } from './ruins.ts';

const UP = new Vector3(0, 1, 0);
const COLORS = ['#ff3d8b', '#ff8a2a', '#9a4dff', '#20e0c8', '#ff5a4d'];
/** The x, z and size of the clumps that fill the corners of the resting view. */
const NEAREST = [
  [-22.5, -4.5, 1.5],
  [-18.5, -1, 0.6],
  [24, -6, 1.5],
  [19.5, -0.5, 0.75],
  [-21.5, 1, 0.7],
  [17, -9, 0.9],
  [22.5, 0.5, 0.7],
  [-17, -13, 1],
];

const CORAL_SHAPE = /* glsl */ `
in vec4 aFinish;
out vec4 vFinish;

void shape(inout vec3 point, inout vec3 direction) {
  point.x += (sin(uTime * .9 + point.x * .2 + point.z * .3) * .05 + uSteer * .07) * point.y;
  vFinish = aFinish;
}`;

/** The tips shine. A move wakes those on its side, a clear runs through them, and the combo keeps them lit. */
const CORAL_PAINT = /* glsl */ `${SEA_LIGHT}
in vec4 vFinish;
const vec3 WATER_BLUE = vec3(.002, .028, .07);

void paint(inout Surface surface) {
  float roused = uStir * max(.3 + sign(vWorld.x) * uSteer, 0.);
  float shine = .16 + uBeat * .06 + roused * .6 + uCombo * 1.1 + clearWave(vWorld) * 2. + uTransformed * 1.5;
  vec3 color = mix(vFinish.rgb, vec3(.5), uDanger);
  float polyps = noise(vec2(vWorld.x + vWorld.z, vWorld.y) * 7.).x;
  // Water swallows red, and its own blue lies before all but the shining tips.
  surface.color = mix(color * vec3(.45, .7, .9), vec3(.05, .2, .3), .35) * (.1 + polyps * .25) * sunlight(vWorld) * 2.;
  surface.glow = color * sq(vFinish.a) * shine * (.4 + polyps) * ramp(-.3, 1.4, vWorld.y) * (1. - uDanger * .8);
  surface.glow += WATER_BLUE * (.6 + sq(grazing(surface.normal)) * 1.6) * (1. - .8 * uTransformed);
}`;

/** Coral that forks again and again. With a small `depth` it is a flat fan. */
function branching(kit: Kit, color: string, depth: number): Parts {
  const parts = new Parts();
  const forks = kit.detail < 0.5 ? 4 : 5;
  const grow = (from: Vector3, way: Vector3, fork: number) => {
    const length = kit.random(0.55, 1.25) * 0.9 ** fork * (fork ? 1 : 0.6) * (6 / (forks + 1)) ** 0.7;
    const radius = 0.17 * 0.8 ** fork;
    const limb = new CylinderGeometry(radius * 0.8, radius, length * 1.05, 3, 1, true).translate(
      0,
      length / 2,
      0,
    );
    limb.applyQuaternion(new Quaternion().setFromUnitVectors(UP, way)).translate(from.x, from.y, from.z);
    const tip = (fork / forks) ** 2;
    parts.add(limb, {
      color: new Color(color).offsetHSL(tip * 0.02, 0, tip * 0.05).getStyle(),
      glow: 0.15 + tip,
    });
    if (fork === forks) return;
    for (const side of [-1, 1]) {
      const spread = new Vector3(side * kit.random(0.15, 0.95), 0.16, kit.random(-depth, depth));
      grow(from.clone().addScaledVector(way, length), spread.add(way).normalize(), fork + 1);
    }
  };
  grow(new Vector3(0, -0.5, 0), UP, 0);
  return parts;
}

/** Tube sponges, each with a shining lip. */
function sponges(kit: Kit, color: string): Parts {
  const parts = new Parts();
  const sides = kit.segments(8);
  for (let n = 0; n < 5; n++) {
    const height = kit.random(1.2, 3.2);
    const tube = lathe(
      [
        [0.16, 0],
        [0.38, height * 0.6],
        [0.3, height],
      ],
      sides,
    );
    const lip = lathe(
      [
        [0.3, height],
        [0.34, height + 0.13],
      ],
      sides,
    );
    for (const part of [tube, lip])
      part
        .rotateZ(0.5 - height * 0.12)
        .translate(-0.35, 0, 0)
        .rotateY(n * 1.3);
    parts.add(tube, { color, glow: 0.1 }).add(lip, { color, glow: 1.6 });
  }
  return parts;
}

/** An anemone, whose arms curl outward. */
function anemone(kit: Kit, color: string): Parts {
  const parts = new Parts();
  const arms = kit.count(26);
  for (let n = 0; n < arms; n++) {
    const lean = 1.15 * Math.sqrt(n / arms);
    const stem = new CylinderGeometry(0.07, 0.11, 1.4, 3, 1, true).translate(0, 0.7, 0);
    const tip = new CylinderGeometry(0, 0.08, 0.6, 3, 1, true)
      .translate(0, 0.3, 0)
      .rotateZ(-0.4)
      .translate(0, 1.38, 0);
    for (const part of [stem, tip]) part.rotateZ(lean).rotateY(n * 2.4);
    parts.add(stem, { color, glow: 0.25 }).add(tip, { color: '#c0f0ff', glow: 1.2 });
  }
  return parts;
}

export function addCoral(kit: Kit): void {
  const kinds = [
    branching(kit, COLORS[0], 0.15),
    anemone(kit, COLORS[3]),
    branching(kit, COLORS[1], 0.5),
    sponges(kit, COLORS[2]),
    sponges(kit, COLORS[1]),
    branching(kit, COLORS[2], 0.6),
    anemone(kit, COLORS[0]),
    branching(kit, COLORS[4], 0.15),
    sponges(kit, COLORS[3]),
  ];
  const reef = new Parts();
  for (let n = 0; n < Math.max(20, kit.count(50)); n++) {
    const [x, z, radius] = REEFS[n % REEFS.length];
    const onRock = new Vector3().setFromSphericalCoords(
      radius * 0.9,
      kit.random(0.3, 1.5),
      kit.random(-2, 2),
    );
    const foot = onRock.setY(onRock.y * 0.5).add({ x, y: 0, z });
    const near = NEAREST[n];
    if (near) foot.set(near[0], 0, near[1]);
    const size = near?.[2] ?? (z > -8 ? 0.7 : kit.random(1, 1.7));
    reef.place(kinds[n % kinds.length], foot, kit.random(-0.6, 0.6), size);
  }
  kit.mesh(reef.merged(), kit.lit({ vertex: CORAL_SHAPE, fragment: CORAL_PAINT, side: DoubleSide }));
}
